#!/usr/bin/env bash
# Process 1 of the script's container. It reaps orphans, keeps the log, enforces the timeout, and leaves
# notes for the operator in the termination message. The image may have nothing but bash.

control=${BASH_SOURCE[0]%/*}
declare step_workspace step_directory step_shard step_gpus step_targets step_timeout step_python step_rocm_python step_prefetch
# shellcheck source=/dev/null
source "$control/step.sh"
scratch=$step_workspace/runner

notes=$'started=true\n' child='' ending='' in_script=0

# Never readable, so reading from it with a timeout is `sleep`.
exec {silence}<> <(:)
nap() { read -rt "$1" -u "$silence" || true; }

note() {
  notes+=$1$'\n'
  printf '%s' "$notes" >/dev/termination-log
}

copy_to_log() {
  trap '' TERM
  if command -v tee >/dev/null; then exec tee -a "$scratch/log.txt"; fi
  local line
  while IFS= read -r line || [[ $line ]]; do
    printf '%s\n' "$line"
    printf '%s\n' "$line" >>"$scratch/log.txt"
  done
}

stop() {
  ending=${ending:-$1}
  kill -TERM -- "-$child" 2>/dev/null
  { nap 10; kill -KILL -- "-$child" 2>/dev/null; } >/dev/null 2>&1 &
}

# Run a command in a process group of its own, to its end or until `stop` ends it.
supervise() {
  [[ $ending ]] && return 1
  set -m
  "$@" </dev/null {silence}<&- &
  child=$!
  set +m
  [[ $ending ]] && stop "$ending"
  local status
  # A trap interrupts `wait`.
  while wait "$child" 2>/dev/null; status=$?; kill -0 "$child" 2>/dev/null; do :; done
  return "$status"
}

# Run one of the runner's own stages, which leaves notes in the file that is its last argument.
stage() {
  : >"$scratch/notes"
  supervise "$@" "$scratch/notes"
  local status=$?
  note "$(<"$scratch/notes")"
  return "$status"
}

# Run the part for which the pod has its GPUs.
timed() {
  local since=$SECONDS
  "$@"
  local status=$?
  in_script=$((SECONDS - since))
  return "$status"
}

# Under cgroup v1 the kernel kills one process and not the container, and the runtime may miss that.
was_out_of_memory() {
  local file name count
  for file in /sys/fs/cgroup/memory.events /sys/fs/cgroup/memory/memory.oom_control; do
    [[ -r $file ]] || continue
    while read -r name count; do
      [[ $name == oom_kill && $count != 0 ]] && return 0
    done <"$file"
  done
  return 1
}

# Print a Python of version $1, or of any version that matches the pattern $2.
find_python() {
  local candidate abi=cp${1/./}
  for candidate in "python$1" python3 python "/opt/python/${abi%t}-$abi/bin/python"; do
    # shellcheck disable=SC2053
    [[ $("$candidate" -I "$control/identify.py" 2>/dev/null) == ${2:-$1} ]] && echo "$candidate" && return
  done
  return 1
}

# A build's own Python need not be in its image: Bazel, for one, downloads it.
install_rocm_for_build() {
  local python environment=$step_workspace/rocm-venv
  if ! python=$(find_python "$step_rocm_python" '3.[1-9][0-9]*'); then
    note $'reason=ImageUnusable\ncause=the image has no Python 3.10 or later on its PATH, to install ROCm with'
    return 1
  fi
  stage "$python" -I "$control/launch.py" rocm_packages "$environment" "$step_workspace/rocm" || return
  export PATH=$environment/tools:$PATH
}

# Let other pods drop the cached ROCm tree. Without this, the lease would last until the pod's deadline.
release_rocm() {
  local link
  for link in "$step_workspace"/{,sides/as-tested/}rocm-lease; do
    [[ -L $link ]] && rm -f -- "$(readlink "$link")"
  done
} 2>/dev/null

# The checkouts belong to the agent's user, and Git refuses those of another.
trust_checkouts() {
  export GIT_CONFIG_PARAMETERS="${GIT_CONFIG_PARAMETERS:+$GIT_CONFIG_PARAMETERS }'safe.directory=*'"
  # setuptools-scm, for one, runs Git without its variables.
  local file=$HOME/.gitconfig setting=$'[safe]\n\tdirectory = *'
  if [[ ! -O $scratch && ! ( -f $file && $(<"$file") == *"$setting"* ) ]]; then printf '\n%s\n' "$setting" >>"$file"; fi
} 2>/dev/null

work() {
  if ((step_gpus)); then
    stage "$BASH" "$control/check-gpus.sh" /dev /sys/class/kfd/kfd/topology/nodes "$step_gpus" "$step_targets" || return
  fi
  [[ $notes =~ targets=([a-z0-9,]*) ]]
  local -x WHEEL_OPERATOR_GPUS=${BASH_REMATCH[1]}
  if [[ $step_rocm_python ]]; then install_rocm_for_build || return; fi
  if [[ $step_python ]]; then
    local python environment=$step_workspace/venv
    if ! python=$(find_python "$step_python"); then
      note $'reason=ImageUnusable\ncause='"the image has no Python $step_python on its PATH"
      return 1
    fi
    if [[ $step_prefetch ]]; then
      stage "$python" -I "$control/launch.py" prefetch "$environment" "$step_workspace/prefetched"
      return
    fi
    if [[ -e $control/trials.json ]]; then
      timed stage "$python" -I "$control/launch.py" trials "$step_workspace" "$BASH"
      return
    fi
    stage "$python" -I "$control/launch.py" environment install "$environment" || return
    export VIRTUAL_ENV=$environment PATH=$environment/bin:$PATH
    # shellcheck source=/dev/null
    source "$environment/indexes.sh"
    export PYTHONPATH=$environment/guard${PYTHONPATH:+:$PYTHONPATH}
    if [[ -e $control/deal.json ]]; then
      export WHEEL_OPERATOR_DEAL=$control/deal.json PYTEST_PLUGINS=_wheel_operator_shards.deal${PYTEST_PLUGINS:+,$PYTEST_PLUGINS}
    fi
  fi
  cd "$step_directory" || return
  timed supervise "$BASH" -e -o pipefail "$control/script.sh"
  local status=$?
  # Also after a failure, which the policy may waive.
  if [[ $step_python && ! $ending ]]; then
    kill -TERM -- "-$child" 2>/dev/null
    stage "$environment/bin/python" -I "$control/launch.py" environment verify "$environment" || return
  fi
  return "$status"
}

# The kubelet refreshes the agent's keys only while this container runs. The publish container removes the file as soon
# as they work. The operator steps in a minute after the timeout, so the wait ends before that.
wait_for_working_keys() {
  local since=$SECONDS is_said=''
  trap 'ending=Interrupted' TERM INT
  while [[ -e $control/keep-running && ! $ending ]] && ((SECONDS < since + 600 && SECONDS < step_timeout + 30)); do
    nap 0.02
    if [[ ! $is_said ]] && ((SECONDS > since + 5)); then
      echo "wheel-operator: the script has ended; waiting for keys that the bucket accepts (see the publish container)"
      is_said=true
    fi
  done
  trap '' TERM INT
  if [[ $ending ]]; then
    status=124
    note "reason=$ending"
    echo "$ending" >"$scratch/exit-status"
  fi
}

# Let the publish container upload now, so that it can end together with this one. A longer upload goes on without us.
wait_for_upload() {
  # As this container's end would. A daemon of the script must not write to a report while that is read.
  if (($$ == 1)); then kill -KILL -1; fi
  : >"$scratch/ended"
  for _ in {1..100}; do
    [[ -e $control/uploading ]] || break
    nap 0.02
  done
  rm -f "$scratch/ended"
}

trap 'stop Interrupted' TERM INT
trap 'stop TimedOut' USR1
{ nap "$step_timeout"; kill -USR1 $$; } >/dev/null 2>&1 &
timer=$!

exec > >(copy_to_log) 2>&1
logger=$!

export SHARD_INDEX=$step_shard
if [[ ! -w ${HOME:-} ]]; then export HOME=$scratch; fi
# shellcheck source=/dev/null
source "$control/name-user.sh"
name_user "$scratch" "$control/libnss_wrapper.so"
trust_checkouts

note ''
work
status=$?

trap '' TERM INT USR1
# Disowned first, or bash would report their deaths in the log.
disown -a
kill -KILL -- "$timer" "-$child" 2>/dev/null
release_rocm
note "seconds=$in_script"
if [[ $ending ]]; then
  status=124
  note "reason=$ending"
  echo "wheel-operator: the script was stopped ($ending)"
elif ((status)) && was_out_of_memory; then
  note reason=OutOfMemory
else
  note ''
fi
echo "${ending:-$status}" >"$scratch/exit-status"
# The publish container may run as another user. chmod does not follow the links that it finds.
chmod -R a+rX "$WHEEL_DIR" "$REPORT_DIR" "$scratch/log.txt" "$scratch/exit-status" 2>/dev/null
if [[ ! $ending && -e $scratch/exit-status ]]; then wait_for_working_keys; fi

# A daemon that the script left may hold the log open for ever.
exec >&- 2>&-
for _ in {1..100}; do
  kill -0 "$logger" || break
  nap 0.05
done
if [[ ! $ending && -e $control/uploading ]]; then wait_for_upload; fi
exit "$status"
