"""`make cluster-up` with BusyBox in place of every image. Debian's would take many minutes to load under emulation."""

import shutil

from localcluster import cache, cluster, images

if __name__ == "__main__":
    busybox = images.Image("pause", "tests/vm/Containerfile", generate=lambda to: shutil.copy("/bin/busybox", to))
    images.PAUSE, cluster.JOB_IMAGES = busybox, (busybox,)
    cluster.Cluster(cache.REPOSITORY / ".cluster").up()
