#!/usr/bin/env bash
# Check, as the script's own user, that the pod's GPUs open and are of a wanted target.
# Usage: check-gpus.sh DEV TOPOLOGY COUNT TARGETS NOTES

dev=$1 topology=$2 wanted=$3 targets=$4 notes=$5
shopt -s nullglob

refuse() {
  echo "wheel-operator: $2"
  printf 'reason=%s\ncause=%s\n' "$1" "$2" >>"$notes"
  exit 1
}

# File modes deny with EACCES, and the device cgroup, which hides the GPUs of other pods, with EPERM.
try_open() {
  local error
  error=$(LC_ALL=C; { : <>"$1"; } 2>&1) && return 0
  problem=${error##*: }
  return 1
}

refuse_group() {
  local group
  group=$(stat -L -c %g "$1" 2>/dev/null)
  refuse GpuAccessDenied "$1 belongs to group ${group:-unknown}, which user $UID (groups ${GROUPS[*]}) is not in"
}

target_of() {
  local node name value version minor
  for node in "$topology"/*; do
    version=0 minor=''
    # Reading fails for the GPUs of other pods.
    while read -r name value; do
      case $name in
        gfx_target_version) version=$value ;;
        drm_render_minor) minor=$value ;;
      esac
    done 2>/dev/null <"$node/properties"
    if [[ $minor == "$1" && $version =~ ^[1-9][0-9]*$ ]]; then
      printf 'gfx%d%x%x' $((version / 10000)) $((version / 100 % 100)) $((version % 100))
      return
    fi
  done
}

[[ -c $dev/kfd ]] || refuse GpuCheckFailed "there is no $dev/kfd"
if ! try_open "$dev/kfd"; then
  [[ $problem == 'Permission denied' ]] && refuse_group "$dev/kfd"
  refuse GpuCheckFailed "$dev/kfd does not open: $problem"
fi

count=0 seen='' denied='' stranger=''
for device in "$dev"/dri/renderD*; do
  if ! try_open "$device"; then
    [[ $problem == 'Permission denied' ]] && denied=$device
    continue
  fi
  target=$(target_of "${device##*renderD}")
  echo "wheel-operator: $device is ${target:-not in the KFD topology}"
  [[ $target ]] || continue
  count=$((count + 1))
  [[ ,$seen, == *,$target,* ]] || seen+=${seen:+,}$target
  [[ -z $targets || ,$targets, == *,$target,* ]] || stranger=$target
done
printf 'gpus=%d\ntargets=%s\n' "$count" "$seen" >>"$notes"

if ((count < wanted)); then
  [[ $denied ]] && refuse_group "$denied"
  refuse GpuCheckFailed "$count of the $wanted GPUs open and show in the KFD topology"
fi
[[ $stranger ]] && refuse GpuCheckFailed "the pod got a $stranger, and needs ${targets//,/ or }"
if command -v rocm-smi >/dev/null; then rocm-smi || true; fi
exit 0
