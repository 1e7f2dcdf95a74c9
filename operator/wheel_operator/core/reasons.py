"""Every reason that a status can give, with whose fault it is, how long it waits, and what to do about it."""

from datetime import timedelta
from enum import Enum, StrEnum
from typing import Self


class Fault(StrEnum):
    NOBODY = "nobody"
    CODE = "the script or its output"
    """Where the failure shows. Its cause may lie elsewhere, as in a dependency that moved."""
    MANIFEST = "the manifest"
    SETUP = "the cluster's or the bucket's setup"
    INFRASTRUCTURE = "the infrastructure"


class Wait(StrEnum):
    """How long a resource may show a reason before it counts as stalled. The values are the manual's words."""

    SUCCESS = "success"
    NONE = ""
    BRIEF = "30 s"
    """Long enough for something that was applied at the same time to arrive."""
    LONG = "1 h"
    """Long enough to sit out an outage."""
    QUEUE_TIMEOUT = "queueTimeout"
    START_TIMEOUT = "startTimeout"
    TIMEOUT = "timeout"
    UPLOAD = "20 min"
    OPEN = "no deadline of its own"
    """For a person, or for other work that has a deadline."""


FIXED_WAITS = {Wait.BRIEF: timedelta(seconds=30), Wait.LONG: timedelta(hours=1), Wait.UPLOAD: timedelta(minutes=20)}

_RETRY = "set the annotation wheel-operator.dev/retry to a new value"


class Reason(Enum):
    """Why a resource is where it is. Only faults of the infrastructure are retried unasked."""

    fault: Fault
    wait: Wait
    meaning: str
    remedy: str

    def __new__(cls, word: str, fault: Fault, wait: Wait, meaning: str, remedy: str = "") -> Self:
        member = object.__new__(cls)
        member._value_ = word
        member.fault, member.wait, member.meaning, member.remedy = fault, wait, meaning, remedy
        return member

    @property
    def word(self) -> str:
        return str(self.value)

    def explain(self, cause: str) -> str:
        """Join a cause and this reason's remedy into a message."""
        cause = cause.strip()
        return f"{cause}{'' if cause.endswith(('.', '?', '!')) else '.'} {self.remedy}".strip()

    # fmt: off
    AVAILABLE = ("Available", Fault.NOBODY, Wait.SUCCESS,
        "The bucket was reached and honours conditional writes.")
    UP_TO_DATE = ("UpToDate", Fault.NOBODY, Wait.SUCCESS,
        "A WheelIndex's Served, Pruned, Adopted, Mirrored or WaiversCurrent condition, or a pipeline's Polled or "
        "Reported, has nothing left to do.")
    DRY_RUN = ("DryRun", Fault.NOBODY, Wait.SUCCESS,
        "Retention only reports what it would delete.")
    WAITING_FOR_BUILD = ("WaitingForBuild", Fault.NOBODY, Wait.OPEN,
        "The build has no wheels yet. Its own deadlines apply.")
    WAITING_FOR_TURN = ("WaitingForTurn", Fault.NOBODY, Wait.OPEN,
        "The build's pipeline already has maxParallel builds at work. Their own deadlines apply.")
    STILL_NEEDED = ("StillNeeded", Fault.NOBODY, Wait.OPEN,
        "A build's Expired condition: its ttlAfterFinished has passed, and it is kept for the resource that is named.")
    PREPARING = ("Preparing", Fault.NOBODY, Wait.LONG,
        "One step is being recorded before the next begins.")
    FILES_CHANGED = ("FilesChanged", Fault.NOBODY, Wait.LONG,
        "Adopted: files changed while they were read. The next maintenance reads them again.")
    QUEUED = ("Queued", Fault.NOBODY, Wait.QUEUE_TIMEOUT,
        "The Job waits for a node that is busy, for its turn at the GPUs, or for Kueue.")
    PREFETCHING = ("Prefetching", Fault.NOBODY, Wait.OPEN,
        "A pod without GPUs fills the test's cache. If that fails or takes too long, the test downloads for itself.")
    STARTING = ("Starting", Fault.NOBODY, Wait.START_TIMEOUT,
        "The pod pulls images and fetches sources.")
    RUNNING = ("Running", Fault.NOBODY, Wait.TIMEOUT,
        "The script runs.")
    UPLOADING = ("Uploading", Fault.NOBODY, Wait.UPLOAD,
        "The script has ended, and its output is on its way to the bucket.")
    STAGING = ("Staging", Fault.NOBODY, Wait.OPEN,
        "The wheels are being recorded and copied to the staging index.")
    WAITING_FOR_TESTS = ("WaitingForTests", Fault.NOBODY, Wait.OPEN,
        "Required tests have not finished. Their own deadlines apply.")
    AWAITING_APPROVAL = ("AwaitingApproval", Fault.NOBODY, Wait.OPEN,
        "The policy passed, and requires approval. This wait has no deadline.",
        "A releaser can set the Promotion's spec.approved to true.")
    FORK_NOT_APPROVED = ("ForkNotApproved", Fault.NOBODY, Wait.OPEN,
        "A pull request comes from a fork, and no releaser has approved its newest commit.",
        "A releaser can review it, and run `kubectl wheel approve` with --pull-request and --commit.")
    SOURCE_NOT_RELEASED = ("SourceNotReleased", Fault.NOBODY, Wait.OPEN,
        "The Promotion in spec.from or spec.relabel has not released its wheels. Its own deadlines apply.",
        "This goes on by itself once that Promotion is Promoted.")
    TOO_YOUNG = ("TooYoung", Fault.NOBODY, Wait.OPEN,
        "The set has not stood unyanked in its index for as long as promoteFrom asks. It will have at the deadline.",
        "The move goes on by itself then. To go sooner, ask the admin to lower `after` in policy.promoteFrom.")
    WAITING_FOR_DEPENDENCY = ("WaitingForDependency", Fault.NOBODY, Wait.LONG,
        "A set that is to move requires one that is on its way to the same index.",
        "The move goes on by itself once that one is Promoted.")
    SOURCE_YANKED = ("SourceYanked", Fault.NOBODY, Wait.NONE,
        "The released set that this starts from is yanked.",
        "Take another set. If the yank was a mistake, a releaser can undo it, and this then goes on by itself.")
    SCHEDULED = ("Scheduled", Fault.NOBODY, Wait.SUCCESS,
        "The pipeline starts runs on its schedule, or on request.")
    SUSPENDED = ("Suspended", Fault.NOBODY, Wait.SUCCESS,
        "The pipeline starts runs on request only, because spec.suspend is true.")
    UNCHANGED = ("Unchanged", Fault.NOBODY, Wait.SUCCESS,
        "A pipeline's run was skipped, since one with the same inputs succeeded.")
    NO_HARDWARE = ("NoHardware", Fault.NOBODY, Wait.SUCCESS,
        "The test was skipped, since the policy lists its GPUs in untestedFamilies.")
    PUBLISHING = ("Publishing", Fault.NOBODY, Wait.OPEN,
        "The wheels are being copied to the release index.")
    PASSED = ("Passed", Fault.NOBODY, Wait.SUCCESS,
        "The script succeeded.")
    SUCCEEDED = ("Succeeded", Fault.NOBODY, Wait.SUCCESS,
        "The wheels are built, required tests passed, and no release was asked for.")
    PROMOTED = ("Promoted", Fault.NOBODY, Wait.SUCCESS,
        "The wheels are in the release index.")
    YANKED = ("Yanked", Fault.NOBODY, Wait.SUCCESS,
        "The set is yanked: installers take it only when it is pinned exactly.")
    YANKED_BEFORE_RELEASE = ("YankedBeforeRelease", Fault.NOBODY, Wait.NONE,
        "The set was yanked while it waited for its release, such as for approval.",
        "Ship the fix in a new build.")
    CANCELLED = ("Cancelled", Fault.NOBODY, Wait.NONE,
        "spec.cancel is true.",
        "Set spec.cancel to false to carry on.")

    SCRIPT_FAILED = ("ScriptFailed", Fault.CODE, Wait.NONE,
        "The script exited with a status other than 0.",
        f"Read status.logTail or status.logUrl, then fix the cause and edit the spec, or {_RETRY}.")
    OUT_OF_MEMORY = ("OutOfMemory", Fault.CODE, Wait.NONE,
        "The kernel killed the script for its use of memory.",
        "Raise resources.limits.memory, or make the script use less.")
    TIMED_OUT = ("TimedOut", Fault.CODE, Wait.NONE,
        "The script ran past its timeout.",
        "Look for a hang at the end of the log, or raise timeout.")
    WORKSPACE_FULL = ("WorkspaceFull", Fault.CODE, Wait.NONE,
        "The pod wrote more than it was allowed to.",
        "Raise workspaceSize, shmSize or the ephemeral-storage limit, or make the script write less.")
    NO_WHEELS = ("NoWheels", Fault.CODE, Wait.NONE,
        "The build left no wheel, and no import applies in its place.",
        "Put the .whl files directly in $WHEEL_DIR, name an sdist's project in spec.sdists, "
        "or give an import whose marker fits spec.pythonVersion.")
    INVALID_WHEEL = ("InvalidWheel", Fault.CODE, Wait.NONE,
        "A wheel or sdist is corrupt, unsafe, past a limit or one of two for a project, "
        "or a built wheel breaks the format.",
        "Nothing was published: correct or replace the file, or leave it out.")
    PACKAGE_MISSING = ("PackageMissing", Fault.CODE, Wait.NONE,
        "An entry of spec.packages matches no wheel, or a wheel of a version that it does not allow; "
        "or one of spec.sdists matches no sdist.",
        "Build or import it, or correct spec.packages.")
    AUDIT_FAILED = ("AuditFailed", Fault.CODE, Wait.NONE,
        "A wheel's tags, manylinux claim or device code do not fit the build, or it holds a Git LFS pointer.",
        "Correct or replace the wheel, or set spec.audit to Warn to take it as it is.")
    NEED_FAILED = ("NeedFailed", Fault.CODE, Wait.NONE,
        "A build in spec.needs failed, or did not pass its own required tests.",
        "Fix or retry that build. If its run has since been replaced, delete and apply this one.")
    NOT_INSTALLABLE = ("NotInstallable", Fault.CODE, Wait.NONE,
        "A requirement of the set is in neither the set, the release index nor an upstream index.",
        "Ship it with the set, or ask the admin to add it to the WheelIndex's mirror or policy.upstreamIndexes.")
    BUILDS_FAILED = ("BuildsFailed", Fault.CODE, Wait.NONE,
        "Some builds of a pipeline's run did not succeed.",
        "Look at those builds; the run follows when they are retried.")
    INSTALL_FAILED = ("InstallFailed", Fault.CODE, Wait.NONE,
        "pip could not install the wheels and the test's requirements.",
        "Check the wheels' tags and dependencies, and the test's requirements and extraIndexUrls.")
    WHEEL_REPLACED = ("WheelReplaced", Fault.CODE, Wait.NONE,
        "The script uninstalled or replaced a wheel under test, or used the checkout's code in its place.",
        "Move what the script installs to the test's requirements, or ship the missing file in the wheel.")
    CASES_FAILED = ("CasesFailed", Fault.CODE, Wait.NONE,
        "The JUnit reports hold failures, whatever the script's exit status.",
        f"Fix the cases in status.results.failures, or {_RETRY}.")
    ALL_SKIPPED = ("AllSkipped", Fault.CODE, Wait.NONE,
        "The JUnit reports hold no case that ran.",
        "Find out from the log why the cases skip themselves; a run of nothing is no pass.")
    SHARDS_INCOMPLETE = ("ShardsIncomplete", Fault.CODE, Wait.NONE,
        "With shardBy: Duration, the reports do not show that every case ran in exactly one shard.",
        "Run pytest with a --junitxml file of its own for each call, on cases whose names are the same in every pod; "
        "or remove shardBy.")
    REPORT_UNREADABLE = ("ReportUnreadable", Fault.CODE, Wait.NONE,
        "An XML report is malformed, unsafe or past a limit.",
        "Make the script leave only complete, plain XML files in $REPORT_DIR.")
    TESTS_FAILED = ("TestsFailed", Fault.CODE, Wait.NONE,
        "A required test ended without a pass.",
        f"Fix what the test reports, or {_RETRY} to repeat the tests that did not pass.")
    CASES_MISSING = ("CasesMissing", Fault.CODE, Wait.NONE,
        "A required test passed, but ran fewer cases than its baseline by more than maxMissingCases.",
        "See the test's status.comparison.missingCases. If they were removed on purpose, raise the WheelIndex's "
        "policy.maxMissingCases until this set is released.")
    CONFLICT = ("Conflict", Fault.CODE, Wait.NONE,
        "A file of this name was already released with other bytes.",
        "Give the wheels a new version; $RUN_TIMESTAMP makes one unique.")

    INVALID_SPEC = ("InvalidSpec", Fault.MANIFEST, Wait.NONE,
        "The spec asks for something that cannot be.",
        "Correct the spec.")
    INDEX_NOT_FOUND = ("IndexNotFound", Fault.MANIFEST, Wait.BRIEF,
        "No WheelIndex has the name that the build asks for.",
        "Set spec.index to one that `kubectl get wheelindexes` lists, or ask the admin to create it.")
    NAMESPACE_NOT_ALLOWED = ("NamespaceNotAllowed", Fault.MANIFEST, Wait.BRIEF,
        "The WheelIndex does not admit this namespace.",
        "Ask the admin to add the namespace to the WheelIndex's spec.namespaces.")
    PROJECT_NOT_ALLOWED = ("ProjectNotAllowed", Fault.MANIFEST, Wait.NONE,
        "The WheelIndex does not admit a wheel's project.",
        "Leave that wheel out or withhold it, or ask the admin to add it to the WheelIndex's spec.projects.")
    SOURCE_NOT_ALLOWED = ("SourceNotAllowed", Fault.MANIFEST, Wait.NONE,
        "The WheelIndex's policy.allowedSources does not allow something that the set was made from.",
        "Build it anew from an allowed branch or tag, named in the source's ref or resolvedFrom. "
        "Or use another index, or ask the admin about policy.allowedSources.")
    BUILD_NOT_FOUND = ("BuildNotFound", Fault.MANIFEST, Wait.BRIEF,
        "spec.build or spec.needs names no WheelBuild in this namespace.",
        "Apply the WheelBuild, or correct the name.")
    PROMOTION_NOT_FOUND = ("PromotionNotFound", Fault.MANIFEST, Wait.BRIEF,
        "spec.promotion, spec.from or spec.relabel names no Promotion in this namespace.",
        "Choose one that `kubectl get promotions` lists. Retention deletes a Promotion with its set.")
    SET_UNAVAILABLE = ("SetUnavailable", Fault.MANIFEST, Wait.NONE,
        "A Promotion's set is not released, or not all that a test, a move or relabelling needs of it is left.",
        "Test another set, or build this one's commits again.")
    RELABEL_UNMATCHED = ("RelabelUnmatched", Fault.MANIFEST, Wait.NONE,
        "An entry of relabel.versions or relabel.alsoIn would change nothing.",
        "Correct or remove the entry. A version must be whole, with its +local part, and a pattern a whole path.")
    RELABEL_UNSAFE = ("RelabelUnsafe", Fault.MANIFEST, Wait.NONE,
        "relabel.alsoIn matches a binary or passes a limit, or lacks the file that gives an sdist its version.",
        "Make relabel.alsoIn name just the text files that hold the version. A version in a binary needs a new build.")
    PIN_BROKEN = ("PinBroken", Fault.MANIFEST, Wait.NONE,
        "With the new versions, a requirement of a relabelled set would no longer be met.",
        "Give that file a new version in relabel.versions too, or choose versions that the requirement allows.")
    NEEDS_CYCLE = ("NeedsCycle", Fault.MANIFEST, Wait.NONE,
        "Builds need each other.",
        "Remove one of the needs.")
    BUILD_FAILED = ("BuildFailed", Fault.MANIFEST, Wait.NONE,
        "The build ended without wheels.",
        "Fix the WheelBuild; this resource then carries on by itself.")
    REF_NOT_FOUND = ("RefNotFound", Fault.MANIFEST, Wait.NONE,
        "The Git repository has no such branch, tag or commit.",
        "Correct the source's git.ref.")
    SOURCE_REFUSED = ("SourceRefused", Fault.MANIFEST, Wait.NONE,
        "A source does not exist, or its server denies access.",
        "Check the source's url and, for a private repository, its secretRef.")
    CHECKSUM_MISMATCH = ("ChecksumMismatch", Fault.MANIFEST, Wait.NONE,
        "A download does not have the digest that the spec gives.",
        "Find out why the file differs before you change sha256.")
    INVALID_ARCHIVE = ("InvalidArchive", Fault.MANIFEST, Wait.NONE,
        "An archive is corrupt, unsafe or past a limit.",
        "Point the source at a complete tar or zip file whose paths stay inside it.")
    NO_MATCHING_WHEEL = ("NoMatchingWheel", Fault.MANIFEST, Wait.NONE,
        "No wheels meet the requirements together, for this Python and platform.",
        "Check the requirements, the Python version and the address to look at.")
    ROCM_NOT_FOUND = ("RocmNotFound", Fault.MANIFEST, Wait.NONE,
        "ROCm's pip index lacks the version, an extra, a GPU target or a file.",
        "Check rocm.indexUrl, and choose a rocm.version, extras and GPU targets that it has.")
    ROCM_CHANGED = ("RocmChanged", Fault.MANIFEST, Wait.NONE,
        "A ROCm package has other bytes than were pinned, or is gone from its index.",
        "Have the file restored and retry; or start a new run or build, which pins what the index has now.")
    ROCM_INSTALL_FAILED = ("RocmInstallFailed", Fault.MANIFEST, Wait.NONE,
        "ROCm's pip packages could not be installed in the step's image.",
        "Read pip's output in the log; try another image or rocm.version, or take ROCm from a tarball.")
    SET_EXPIRED = ("SetExpired", Fault.MANIFEST, Wait.NONE,
        "Retention has already deleted this set from the release index.",
        "Build again under a new version.")
    NEED_EXPIRED = ("NeedExpired", Fault.MANIFEST, Wait.NONE,
        "Retention has deleted the wheels of a build in spec.needs.",
        f"On that build, {_RETRY} to build them again. "
        "If it is Promoted, import its wheels from its releaseUrl instead.")
    SECRET_NOT_ALLOWED = ("SecretNotAllowed", Fault.MANIFEST, Wait.START_TIMEOUT,
        "env refers to a Secret that scripts may not read.",
        'Label the Secret wheel-operator.dev/script-access: "true". '
        "The agent's, Git's and a forge's Secrets are never shown.")
    CONFIG_MISSING = ("ConfigMissing", Fault.MANIFEST, Wait.START_TIMEOUT,
        "A Secret, a ConfigMap, one of their keys or a volume is missing.",
        "Create it in this namespace, or correct the name.")
    IMAGE_PULL_FAILED = ("ImagePullFailed", Fault.MANIFEST, Wait.START_TIMEOUT,
        "An image cannot be pulled.",
        "Check the image's name and imagePullSecrets.")
    IMAGE_UNUSABLE = ("ImageUnusable", Fault.MANIFEST, Wait.NONE,
        "The image lacks bash or, for a test, the build's Python.",
        "Use an image that has bash and, for a test, the build's Python.")
    UNSCHEDULABLE = ("Unschedulable", Fault.MANIFEST, Wait.QUEUE_TIMEOUT,
        "No node of the cluster fits the pod.",
        "Add or label such a node, or change gpus, gpuTarget, resources, nodeSelector or tolerations.")
    NO_REQUIRED_TEST = ("NoRequiredTest", Fault.MANIFEST, Wait.NONE,
        "The build asks for a release and has no required test.",
        "Add a test to spec.tests, or set spec.publish to Staging.")
    TEST_MISSING = ("TestMissing", Fault.MANIFEST, Wait.NONE,
        "The policy or spec.requiredTests names a test that does not exist for this build.",
        "Add it to spec.tests, or apply that WheelTest.")
    TARGET_NOT_TESTED = ("TargetNotTested", Fault.MANIFEST, Wait.NONE,
        "The policy requires a pass on a gfx target of the build, and there is none.",
        "Add a test with that gpuTarget, or fix the one that ran there.")
    GPU_TEST_REQUIRED = ("GpuTestRequired", Fault.MANIFEST, Wait.NONE,
        "The policy wants a required test on a GPU, and there is none.",
        "Give a required test a GPU. If it empties JAX_PLATFORMS, set JAX_PLATFORM_NAME=rocm too. "
        "Or ask the admin about policy.requireGpuTest.")
    BUILD_MISMATCH = ("BuildMismatch", Fault.MANIFEST, Wait.NONE,
        "A Promotion does not describe its build's present wheels.",
        "Delete it. A Promotion must repeat its build's run, index, GPUs and wheels.")
    FROM_PULL_REQUEST = ("FromPullRequest", Fault.MANIFEST, Wait.NONE,
        "A Promotion names a pull request's build, or another build needs one.",
        "Merge the pull request, and use a build of its base branch.")
    INVALID_REQUEST = ("InvalidRequest", Fault.MANIFEST, Wait.NONE,
        "A run was asked for with inputs that are malformed, or do not fit the pipeline.",
        "Ask again, as `kubectl wheel run --help` describes.")
    MOVE_NOT_ALLOWED = ("MoveNotAllowed", Fault.MANIFEST, Wait.NONE,
        "The destination's policy.promoteFrom does not list the index of the Promotion in spec.from.",
        "Move the set to a listed index first, or ask the admin to add its index to policy.promoteFrom.")
    NAME_TAKEN = ("NameTaken", Fault.MANIFEST, Wait.NONE,
        "Something else has the name of a WheelTest or Promotion of this build.",
        "Delete that object, or rename the test.")

    INDEX_NOT_READY = ("IndexNotReady", Fault.SETUP, Wait.LONG,
        "The WheelIndex is not Ready.",
        "Work resumes by itself when it is.")
    CREDENTIALS_MISSING = ("CredentialsMissing", Fault.SETUP, Wait.BRIEF,
        "The Secret with the bucket's keys is missing or incomplete.",
        "Create it, with the keys AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.")
    LAYOUT_MISMATCH = ("LayoutMismatch", Fault.SETUP, Wait.NONE,
        "Another publisher's page for a project links to files that are not where the WheelIndex keeps them.",
        "The admin should set the layout that the message names, or give the WheelIndex prefixes of its own.")
    BUCKET_REFUSED = ("BucketRefused", Fault.SETUP, Wait.BRIEF,
        "The bucket does not exist or denies a request.",
        "The admin should check the WheelIndex's bucket and credentials.")
    CONDITIONAL_WRITES_IGNORED = ("ConditionalWritesIgnored", Fault.SETUP, Wait.NONE,
        "The server ignores If-Match or If-None-Match.",
        "Use a server that honours conditional writes; without them publishers would lose entries.")
    POLICY_UNAVAILABLE = ("PolicyUnavailable", Fault.SETUP, Wait.LONG,
        "An upstream index does not answer, so the policy cannot be evaluated.",
        "Check policy.upstreamIndexes and the operator's network; the check is repeated.")
    SIGNING_FAILED = ("SigningFailed", Fault.SETUP, Wait.BRIEF,
        "The key for signing provenance is missing or unusable. Nothing is released unsigned.",
        "Correct the Secret that the WheelIndex's provenance.signingKeyRef names.")
    ARTIFACT_CHANGED = ("ArtifactChanged", Fault.SETUP, Wait.NONE,
        "A file in the run's folder is gone or has other bytes.",
        "Find out what writes to buildsPrefix, then delete and apply the WheelBuild to build again.")
    TRANSFER_FAILED = ("TransferFailed", Fault.SETUP, Wait.NONE,
        "Three Jobs in a row could not copy a set from its bucket to the destination's.",
        "Let pods reach both buckets, with the destination's jobCredentials; or let its credentials read the source. "
        "The copy is tried again in an hour, or at once for a new Promotion.")
    RELEASE_NOT_FOUND = ("ReleaseNotFound", Fault.SETUP, Wait.NONE,
        "A released set is not where its Promotion says, so a yank or a hold cannot reach it.",
        "Ask the admin to restore its records, or to point the WheelIndex at that bucket and release.prefix once.")
    REQUEST_REFUSED = ("RequestRefused", Fault.SETUP, Wait.BRIEF,
        "The API server refuses a request of the operator.",
        "Correct the field, the quota, the admission policy or the operator's RBAC that the message names.")
    POD_REFUSED = ("PodRefused", Fault.SETUP, Wait.START_TIMEOUT,
        "The API server refuses the Job's pod.",
        "Create or allow what the message names. The chart's jobs values set a pod's labels, annotations and ids.")
    QUOTA_EXCEEDED = ("QuotaExceeded", Fault.SETUP, Wait.QUEUE_TIMEOUT,
        "A ResourceQuota refuses the Job's pod.",
        "Wait for other pods to end, raise the quota, or set resources to fit it.")
    NOT_ADMITTED = ("NotAdmitted", Fault.SETUP, Wait.QUEUE_TIMEOUT,
        "Kueue cannot admit the Job, however many others finish.",
        "Correct queueName, or give the ClusterQueue a flavor for these nodes with quota for all that the pods "
        "request; workspaceSize requests ephemeral-storage.")
    QUEUE_TIMED_OUT = ("QueueTimedOut", Fault.SETUP, Wait.NONE,
        "The Job got no node within queueTimeout.",
        f"Raise queueTimeout, or {_RETRY} when the cluster has room.")
    CREDENTIAL_INJECTED = ("CredentialInjected", Fault.SETUP, Wait.NONE,
        "An admission webhook gave the script's container a credential.",
        "Exempt the container named script from that webhook, or use a service account that it ignores.")
    GPU_ACCESS_DENIED = ("GpuAccessDenied", Fault.SETUP, Wait.NONE,
        "The script's user may not open the GPU's device files.",
        "Add the group to the chart's gpu.supplementalGroups.")
    UNKNOWN_FORGE = ("UnknownForge", Fault.SETUP, Wait.NONE,
        "Polled, Reported: spec.forge.name is no key of the chart's forges.",
        "Correct spec.forge.name, or have the forge added to the chart's forges.")
    FORGE_SECRET_UNUSABLE = ("ForgeSecretUnusable", Fault.SETUP, Wait.NONE,
        "Polled, Reported: the Secret in spec.forge is missing, lacks its label, or holds no credential.",
        "Give the Secret the key token, or appId and privateKey, and the label wheel-operator.dev/forge with the "
        "forge's name.")
    FORGE_LOGIN_FAILED = ("ForgeLoginFailed", Fault.SETUP, Wait.NONE,
        "Polled, Reported: the token is revoked or has expired, or the App's id and key do not match.",
        "Put a valid token, or the App's id and key, in the Secret of spec.forge.")
    FORGE_DENIED = ("ForgeDenied", Fault.SETUP, Wait.NONE,
        "Polled, Reported: the forge knows the credential, and does not let it do this.",
        "Let the credential read the repository's contents and pull requests, and write commit statuses.")
    REPOSITORY_NOT_FOUND = ("RepositoryNotFound", Fault.SETUP, Wait.NONE,
        "Polled, Reported: the repository does not exist, or the credential may not see it.",
        "Correct spec.forge.repository, or give the token or the App access to it.")
    BRANCH_NOT_FOUND = ("BranchNotFound", Fault.SETUP, Wait.NONE,
        "Polled: a branch to follow does not exist. The others are followed.",
        "Correct spec.triggers.push.branches, or push the branch.")
    TOO_MANY_PULL_REQUESTS = ("TooManyPullRequests", Fault.SETUP, Wait.NONE,
        "Polled: the repository has more than 1,000 open pull requests. The newest are checked.",
        "Close some, or open an old one anew to have it checked.")
    STATUS_REFUSED = ("StatusRefused", Fault.SETUP, Wait.NONE,
        "Reported: the forge will never take one commit's status, as when the commit is gone.",
        "A new commit gets its status as usual.")
    WAIVER_EXPIRING = ("WaiverExpiring", Fault.SETUP, Wait.NONE,
        "WaiversCurrent: a waiver expires within seven days.",
        "Fix the failure and remove the waiver, or move its expires.")
    WAIVER_EXPIRED = ("WaiverExpired", Fault.SETUP, Wait.NONE,
        "WaiversCurrent: a waiver has expired, so its failures block again.",
        "Remove it from policy.waivers, or move its expires.")
    UNREACHABLE = ("Unreachable", Fault.SETUP, Wait.NONE,
        "Served: a public URL gives no connection, or server errors.",
        "Check its host name, its certificate and the operator's network policy.")
    NOT_SERVED = ("NotServed", Fault.SETUP, Wait.NONE,
        "Served: a public URL gives an error or another page.",
        "Point it at the prefix, and let it read the bucket.")
    PAGES_NOT_MAPPED = ("PagesNotMapped", Fault.SETUP, Wait.NONE,
        "Served: `<project>/index.html` is served, and `<project>/` is not.",
        "Rewrite the one to the other in the CDN, or use the gateway.")
    UNKNOWN_PROJECTS_FORBIDDEN = ("UnknownProjectsForbidden", Fault.SETUP, Wait.NONE,
        "Served: an unknown project gives 403, which uv treats as fatal.",
        "Grant the CDN s3:ListBucket.")
    UNKNOWN_PROJECTS_ANSWERED = ("UnknownProjectsAnswered", Fault.SETUP, Wait.NONE,
        "Served: an unknown project gives neither 403 nor 404.",
        "Remove the catch-all page.")
    AUTHENTICATION_REQUIRED = ("AuthenticationRequired", Fault.SETUP, Wait.NONE,
        "Served: a public URL asks for a login, so it was not checked.",
        "If that is intended, try it with pip yourself.")

    GPU_CHECK_FAILED = ("GpuCheckFailed", Fault.INFRASTRUCTURE, Wait.NONE,
        "The pod did not get working GPUs of the wanted target.",
        "Check the node's amdgpu driver, device plugin and labels.")
    NODE_REFUSED = ("NodeRefused", Fault.INFRASTRUCTURE, Wait.NONE,
        "The kubelet did not admit the pod, as with UnexpectedAdmissionError.",
        "Check the node's kubelet and device plugin.")
    EVICTED = ("Evicted", Fault.INFRASTRUCTURE, Wait.NONE,
        "The pod was evicted or preempted.",
        "If it recurs, raise resources.requests or set priorityClassName.")
    SUSPENDED_TOO_OFTEN = ("SuspendedTooOften", Fault.INFRASTRUCTURE, Wait.NONE,
        "The Job was started five times, and suspended each time before it could finish.",
        "For preemptions, raise priorityClassName. For a PodsReady timeout, find out from the Events what held up "
        "the pods, or raise Kueue's waitForPodsReady.timeout.")
    NODE_LOST = ("NodeLost", Fault.INFRASTRUCTURE, Wait.NONE,
        "The node went away under the pod.",
        "Check the node.")
    NODE_FAULTY = ("NodeFaulty", Fault.INFRASTRUCTURE, Wait.NONE,
        "A control run found that the baseline's wheels fail on this node, and pass on another.",
        "Check the node's GPUs and driver, or cordon it.")
    POD_LOST = ("PodLost", Fault.INFRASTRUCTURE, Wait.NONE,
        "The pod was deleted before its outcome was read.",
        "If it recurs, find out what deletes pods.")
    JOB_LOST = ("JobLost", Fault.INFRASTRUCTURE, Wait.NONE,
        "The Job was deleted before its outcome was read.",
        "To stop work, set spec.cancel rather than deleting the Job.")
    START_TIMED_OUT = ("StartTimedOut", Fault.INFRASTRUCTURE, Wait.NONE,
        "The script did not start within startTimeout.",
        "Raise startTimeout if the image or the sources are large.")
    SOURCE_UNREACHABLE = ("SourceUnreachable", Fault.INFRASTRUCTURE, Wait.NONE,
        "A Git server, a download or a package index does not answer.",
        "Check the address, and the network between it and the cluster.")
    BUCKET_UNAVAILABLE = ("BucketUnavailable", Fault.INFRASTRUCTURE, Wait.LONG,
        "The bucket's server is down or throttles.",
        "Check the server and the network; the request is repeated.")
    FORGE_UNAVAILABLE = ("ForgeUnavailable", Fault.INFRASTRUCTURE, Wait.NONE,
        "Polled, Reported: the forge is down, or what answers is not its API. Builds and releases go on.",
        "Check the forge, and the chart's forges, proxy and caBundle; the request is repeated.")
    RATE_LIMITED = ("RateLimited", Fault.INFRASTRUCTURE, Wait.NONE,
        "Polled, Reported: the forge refuses the credential's requests for a while. None is sent until then.",
        "Requests resume by themselves. If it recurs, raise triggers.interval, or use a credential that nothing else "
        "uses.")
    KEYS_REVOKED = ("KeysRevoked", Fault.INFRASTRUCTURE, Wait.NONE,
        "The pod's keys were revoked in mid-upload, when the kubelet no longer refreshes them.",
        "When you rotate keys, leave the old ones valid for 20 minutes after the Secret has changed.")
    AGENT_FAILED = ("AgentFailed", Fault.INFRASTRUCTURE, Wait.NONE,
        "One of the agent's containers, such as fetch or publish, ended without a report.",
        "Read that container's log; if it ran out of memory, raise the chart's agent.resources.")
    INTERNAL_ERROR = ("InternalError", Fault.INFRASTRUCTURE, Wait.LONG,
        "The operator met an error that it has no name for.",
        "The pass is repeated. Please report it, with the operator's log.")
    # fmt: on


BY_WORD = {reason.word: reason for reason in Reason}
