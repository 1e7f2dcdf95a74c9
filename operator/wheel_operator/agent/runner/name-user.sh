#!/usr/bin/env bash
# Give a name to a user that the image's /etc/passwd lacks. Many programs fail without one.
# Usage, after sourcing: name_user SCRATCH LIBRARY

# Print the entries of a passwd or group file, and then ENTRY unless one of them has its number.
with_entry() {
  local file=$1 number=$2 entry=$3 line
  if [[ -r $file ]]; then
    while IFS= read -r line || [[ $line ]]; do
      [[ $line =~ ^[^#:]+:[^:]*:([0-9]+): ]] || continue
      [[ ${BASH_REMATCH[1]} == "$number" ]] && entry=''
      printf '%s\n' "$line"
    done <"$file"
  fi
  [[ -z $entry ]] || printf '%s\n' "$entry"
}

name_user() {
  local scratch=$1 name=user$UID users library preload
  users=$(with_entry /etc/passwd "$UID" "$name:x:$UID:${GROUPS[0]}:$name:$HOME:$BASH")
  [[ $users == *"$name:$HOME:$BASH" ]] || return 0
  # The image may know the user from another source than that file.
  id -un >/dev/null 2>&1 && return 0

  # Python's getpass reads these, so it works in every image.
  export USER=${USER:-$name}
  export LOGNAME=${LOGNAME:-$USER}

  printf '%s\n' "$users" >"$scratch/passwd"
  with_entry /etc/group "${GROUPS[0]}" "$name:x:${GROUPS[0]}:" >"$scratch/group"
  local files=("NSS_WRAPPER_PASSWD=$scratch/passwd" "NSS_WRAPPER_GROUP=$scratch/group")
  # The image's own nss_wrapper, or else the agent's, which loads only with a recent glibc.
  for library in libnss_wrapper.so "$2"; do
    preload=LD_PRELOAD=${LD_PRELOAD:+$LD_PRELOAD:}$library
    if [[ $(export "${files[@]}" "${preload?}" && "$BASH" -c "echo ~$name" 2>&1) == "$HOME" ]]; then
      export "${files[@]}" "${preload?}"
      return 0
    fi
  done
}
