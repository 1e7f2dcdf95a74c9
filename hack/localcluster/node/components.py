"""The command line and configuration of each of the node's daemons."""

import json
from collections.abc import Mapping
from pathlib import Path
from textwrap import dedent

from localcluster import images
from localcluster.cache import cache_dir
from localcluster.controlplane import ControlPlane
from localcluster.host import CNI_PLUGINS
from localcluster.network import BRIDGE, REGISTRY_ADDRESS, REGISTRY_HOST, SOURCES_HOST, Addresses
from localcluster.node import gpus
from localcluster.processes import flags
from localcluster.state import NODE_NAME, StateDir
from localcluster.tools import tool

_CONTAINERD_SOCKET = "/run/containerd/containerd.sock"


class Components:
    """Each method writes a daemon's configuration files and returns its command."""

    def __init__(self, state: StateDir, addresses: Addresses, plane: ControlPlane) -> None:
        self._state = state
        self._addresses = addresses
        self._plane = plane

    def controller_manager(self) -> list[str]:
        options = {
            "service-account-private-key-file": self._plane.service_account_keys.key,
            "root-ca-file": self._plane.ca_file,
            "flex-volume-plugin-dir": "/run/volume-plugins",
        }
        return self._controller("kube-controller-manager", options)

    def scheduler(self) -> list[str]:
        return self._controller("kube-scheduler", {})

    def proxy(self) -> list[str]:
        options = {
            "kubeconfig": self._plane.kubeconfig,
            "hostname-override": NODE_NAME,
            "healthz-bind-address": "127.0.0.1:10256",
            # Replies then pass the node's NAT even on a kernel that does not filter bridged packets.
            "masquerade-all": "true",
            "conntrack-max-per-core": 0,  # machine-wide
            # Their sysctls do not exist until something has loaded nf_conntrack.
            "conntrack-tcp-timeout-established": 0,
            "conntrack-tcp-timeout-close-wait": 0,
            "oom-score-adj": 0,
        }
        return [str(tool("kube-proxy")), *flags(options)]

    def kubelet(self) -> list[str]:
        serving = self._plane.authority.issue("kubelet", hosts=[self._addresses.node])
        config = {
            "apiVersion": "kubelet.config.k8s.io/v1beta1",
            "kind": "KubeletConfiguration",
            "address": self._addresses.node,
            "tlsCertFile": str(serving.certificate),
            "tlsPrivateKeyFile": str(serving.key),
            "authentication": {
                "anonymous": {"enabled": False},
                "x509": {"clientCAFile": str(self._plane.ca_file)},
            },
            "authorization": {"mode": "Webhook"},
            "containerRuntimeEndpoint": f"unix://{_CONTAINERD_SOCKET}",
            "serializeImagePulls": False,
            "registryPullQPS": 0,
            "cgroupDriver": "cgroupfs",
            "cgroupRoot": f"/{self._state.name}",
            "clusterDNS": [self._addresses.node],
            "clusterDomain": "cluster.local",
            "resolvConf": "",
            "volumePluginDir": "/run/volume-plugins",
            "nodeStatusUpdateFrequency": "2s",  # how soon new GPUs show
            # The machine is someone's workstation: take it as it is, and leave its disk to its owner.
            "failCgroupV1": False,
            "failSwapOn": False,
            "oomScoreAdj": 0,
            "featureGates": {"KubeletInUserNamespace": True},
            "evictionHard": {"memory.available": "0%", "nodefs.available": "0%", "imagefs.available": "0%"},
            "imageGCHighThresholdPercent": 100,
        }
        options = {
            "config": self._write("kubelet.json", json.dumps(config)),
            "kubeconfig": self._plane.kubeconfig,
            "hostname-override": NODE_NAME,
            "node-ip": self._addresses.node,
            "node-labels": ",".join(f"{key}={value}" for key, value in gpus.NODE_LABELS.items()),
        }
        return [str(tool("kubelet")), *flags(options)]

    def containerd(self) -> list[str]:
        networks = self._write("cni/pods.conflist", json.dumps(self._pod_network())).parent
        url = f"http://{REGISTRY_ADDRESS}"
        mirror = self._write(f"hosts/{REGISTRY_HOST}/hosts.toml", f'server = "{url}"\n[host."{url}"]\n')
        config = f"""
            version = 2
            root = {_quoted(self._state.path / "containerd")}
            disabled_plugins = ["io.containerd.internal.v1.opt"]
            [grpc]
              address = "{_CONTAINERD_SOCKET}"
            [plugins."io.containerd.grpc.v1.cri"]
              sandbox_image = "{images.PAUSE.dev_reference}"
              restrict_oom_score_adj = true
              disable_apparmor = true
              disable_hugetlb_controller = true
            [plugins."io.containerd.grpc.v1.cri".cni]
              bin_dir = "{CNI_PLUGINS}"
              conf_dir = {_quoted(networks)}
            [plugins."io.containerd.grpc.v1.cri".registry]
              config_path = {_quoted(mirror.parents[1])}
        """
        return ["containerd", f"--config={self._write('containerd.toml', dedent(config))}"]

    def registry(self) -> list[str]:
        config = {
            "version": "0.1",
            "log": {"level": "warn"},
            "http": {"addr": REGISTRY_ADDRESS},
            # In the cache, so that the next cluster finds its layers already pushed.
            "storage": {"filesystem": {"rootdirectory": str(cache_dir("registry"))}},
        }
        return ["docker-registry", "serve", str(self._write("registry.json", json.dumps(config)))]

    def coredns(self) -> list[str]:
        # Nothing is forwarded: any other name fails at once.
        config = f"""
            cluster.local {{
                bind {self._addresses.node}
                errors
                kubernetes {{
                    kubeconfig {_quoted(self._plane.kubeconfig)} local
                }}
            }}
            {SOURCES_HOST} {{
                bind {self._addresses.node}
                hosts /dev/null {{
                    {self._addresses.node} {SOURCES_HOST}
                }}
            }}
            . {{
                bind {self._addresses.node}
                template ANY ANY {{
                    rcode NXDOMAIN
                }}
            }}
        """
        return [str(tool("coredns")), "-conf", str(self._write("Corefile", dedent(config)))]

    def _controller(self, name: str, options: Mapping[str, object]) -> list[str]:
        common = {
            "kubeconfig": self._plane.kubeconfig,
            "leader-elect": "false",
            "secure-port": 0,
            "kube-api-qps": 200,
            "kube-api-burst": 400,
        }
        return [str(tool(name)), *flags({**common, **options})]

    def _pod_network(self) -> dict[str, object]:
        bridge = {
            "type": "bridge",
            "bridge": BRIDGE,
            "hairpinMode": True,
            "ipam": {
                "type": "host-local",
                "ranges": [[{"subnet": str(self._addresses.pods), "gateway": self._addresses.node}]],
                "routes": [{"dst": str(self._addresses.services), "gw": self._addresses.node}],
            },
        }
        return {"cniVersion": "0.4.0", "name": "pods", "plugins": [bridge]}

    def _write(self, name: str, text: str) -> Path:
        path = self._state.path / "config" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path


def _quoted(path: Path) -> str:
    return json.dumps(str(path), ensure_ascii=False)
