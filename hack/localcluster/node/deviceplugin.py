"""A device plugin that offers the simulated GPUs under the resource name in its argument."""

import asyncio
import os
import sys
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Any

import grpc

from localcluster.node import gpus

_SOCKETS = Path("/var/lib/kubelet/device-plugins")

# Compiled on import, so that there is no generated code to keep in step.
messages, services = grpc.protos_and_services("localcluster/node/deviceplugin.proto")


class DevicePlugin:
    """The method names are the protocol's. A device's ID is the path of its render node."""

    async def GetDevicePluginOptions(self, request: Any, context: Any) -> Any:
        return messages.DevicePluginOptions()

    async def ListAndWatch(self, request: Any, context: Any) -> AsyncIterator[Any]:
        devices = [messages.Device(id=str(node), health="Healthy") for node in gpus.RENDER_NODES]
        yield messages.ListAndWatchResponse(devices=devices)
        await asyncio.Future()  # the kubelet takes the end of the stream for the end of the devices

    async def Allocate(self, request: Any, context: Any) -> Any:
        # sysfs has no room for a mount point called kfd, so the topology replaces all of /sys/class.
        topology = messages.Mount(container_path="/sys/class", host_path=str(gpus.SYS_CLASS), read_only=True)
        response = messages.AllocateResponse()
        for container in request.container_requests:
            devices = [
                messages.DeviceSpec(container_path=path, host_path=path, permissions="rw")
                for path in (str(gpus.KFD), *container.device_ids)
            ]
            response.container_responses.add(devices=devices, mounts=[topology])
        return response


async def serve(resource: str) -> None:
    endpoint = f"gpus-{os.getpid()}.sock"
    backoff = [("grpc.initial_reconnect_backoff_ms", 200), ("grpc.max_reconnect_backoff_ms", 500)]
    async with grpc.aio.insecure_channel(f"unix:{_SOCKETS}/kubelet.sock", backoff) as kubelet:
        # A starting kubelet deletes the sockets of plugins, so ours must come after its own.
        await kubelet.channel_ready()
        server = grpc.aio.server()
        services.add_DevicePluginServicer_to_server(DevicePlugin(), server)
        server.add_insecure_port(f"unix:{_SOCKETS / endpoint}")
        await server.start()
        request = messages.RegisterRequest(version="v1beta1", endpoint=endpoint, resource_name=resource)
        await services.RegistrationStub(kubelet).Register(request)
    await server.wait_for_termination()


if __name__ == "__main__":
    asyncio.run(serve(sys.argv[1]))
