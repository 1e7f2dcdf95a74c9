"""Print this interpreter's version as spec.pythonVersion is normalised: 3.12, or 3.13t."""

import sys
import sysconfig

print("%d.%d%s" % (*sys.version_info[:2], "t" if sysconfig.get_config_var("Py_GIL_DISABLED") else ""))  # noqa: UP031
