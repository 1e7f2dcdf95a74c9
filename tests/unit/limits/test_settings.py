import click
import pytest

from wheel_operator.cli.run import _settings


def test_the_size_of_the_settings_file(tmp_path):
    config = tmp_path / "settings.yaml"
    config.write_text("#" * 2**20)
    assert _settings(config, "agent:1", None).agent.image == "agent:1"
    config.write_text("#" * (2**20 + 1))
    with pytest.raises(click.ClickException, match="larger than 1 MiB"):
        _settings(config, "agent:1", None)
