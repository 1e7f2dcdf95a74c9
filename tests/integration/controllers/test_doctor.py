"""`kubectl wheel doctor` on an index's Secrets, its role and its real bucket."""

import json

from tests.integration.controllers.test_plugin import plugin  # noqa: F401


def test_it_reads_the_secrets_and_the_bucket_and_shows_no_key(world, plugin, s3):  # noqa: F811
    def findings(flags=""):
        # Nothing runs the Deployment's pods here, so one check always fails.
        output = plugin(f"doctor -ojson{flags}", 1)
        assert s3.secret_key not in output
        checks = json.loads(output)["checks"]
        return "\n".join(f"{each['result']}: {each['message']}" for each in checks if world.name in each["subject"])

    world.create("ServiceAccount", "default")
    world.create("Secret", "s3-agent", stringData={"AWS_ACCESS_KEY_ID": s3.access_key, "AWS_SECRET_ACCESS_KEY": "\n"})
    world.s3.put_bucket_versioning(Bucket=world.name, VersioningConfiguration={"Status": "Enabled"})
    rule = {"ID": "tidy", "Status": "Enabled", "Filter": {"Prefix": "release/"}, "Expiration": {"Days": 7}}
    world.s3.put_bucket_lifecycle_configuration(Bucket=world.name, LifecycleConfiguration={"Rules": [rule]})
    found = findings(" --buckets")
    assert f"failed: Secret s3-agent has no AWS_SECRET_ACCESS_KEY in {world.name}" in found
    assert "warning: Jobs have the operator's credentials" in found
    assert "failed: The lifecycle rule tidy deletes" in found
    assert "warning: The bucket keeps old versions" in found

    world.edit_index(jobCredentials={"secretRef": None, "roleArn": "arn:minio:iam:::role/agent"})
    issuer = world.request("GET", "/.well-known/openid-configuration")["issuer"]
    plugin.env["AWS_SECRET_ACCESS_KEY"] = "wrong"
    found = findings(" --buckets")
    assert f"must trust the issuer {issuer}, with the audience sts.amazonaws.com" in found
    assert f"warning: Not checked: Bucket {world.name} refused" in found
