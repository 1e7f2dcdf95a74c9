"""What a script finds in its checkout, through the operator image's own Git and git-lfs."""

from tests.support.git import publish_with_lfs, put_lfs_on_path

KERNEL = "the real kernel"


def test_lfs_content_and_the_tag_reach_a_script_only_as_asked(site, monkeypatch):
    put_lfs_on_path(monkeypatch)
    cluster = site.cluster
    url = publish_with_lfs(cluster.sources, site.name, site.folder({"kernel.bin": KERNEL}), private=True)
    cluster.sources.git(site.name, "tag", "--annotate", "--message=Release", "v1.0", "main", private=True)
    login = cluster.git_credentials
    site.create("Secret", "git", stringData={"username": login.user, "password": login.password})
    git = {"url": url, "ref": "v1.0", "secretRef": {"name": "git"}}
    script = """
        echo "with: $(cat kernel.bin) at $(git describe --dirty)"
        echo "without: $(head -n 1 ../without/kernel.bin)"
        # As setuptools-scm runs it.
        env -i HOME="$HOME" git rev-parse --show-toplevel
        cp ../wheel/*.whl "$WHEEL_DIR"
    """
    site.apply_build(
        sources=[
            {"path": "with", "git": {**git, "lfs": True}},
            {"path": "without", "git": git},
            {"path": "wheel", "git": {"url": site.repository()}},
        ],
        build=site.step(script, image=cluster.builder_image, runAsUser=0),
        tests=[],
        publish="None",
    )
    log = site.log(site.finished("WheelBuild", "demo", "Succeeded"))
    assert f"with: {KERNEL} at v1.0\n" in log
    assert "without: version https://git-lfs.github.com/spec/v1\n" in log
