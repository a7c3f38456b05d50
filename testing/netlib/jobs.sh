# shellcheck shell=bash
# What the scripts that run Netlib's programs share.

refuse() {
  echo "$0: $*" >&2
  exit 2
}

at_once=$(nproc)
set_jobs() {
  [[ $1 =~ ^[1-9][0-9]*$ ]] || refuse "-j needs a positive number, not '$1'"
  at_once=$1
}

# folder_of PROGRAM PACKAGE [DIRECTORY]: that directory, or else where the package puts the program.
folder_of() {
  local installed=(/usr/lib/*/*/"$1") folder
  [ $# -le 3 ] || refuse "only one directory may be given"
  folder=${3:-${installed[0]%/*}}
  [ -x "$folder/$1" ] || refuse "there is no $1 in $folder; install $2, or name a directory"
  realpath "$folder"
}

library_directory=$(realpath "$(dirname "$0")/../../lib")
require_library() { [ -f "$library_directory/$1" ] || refuse "run 'make lib/$1' first"; }

scratch=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null; rm -rf "$scratch"' EXIT

# The script defines `faults_of JOB`, which works in an empty directory, leaves the file `output`
# and prints what is wrong; and `evidence`, which says from that file where the work was done.
run() {
  local start=$SECONDS faults
  mkdir "$scratch/$1" && cd "$scratch/$1" || return
  faults=$(faults_of "$1" 2>&1)
  if [ -z "$faults" ]; then
    touch passed
    echo "$1 passed in $((SECONDS - start)) s $(evidence)"
  else
    printf '%s failed:\n%s\nIts output:\n%s\n' "$1" "$faults" "$(cat output)"
  fi
}

run_all() {
  local job passed
  for job in "$@"; do
    while [ "$(jobs -pr | wc -l)" -ge "$at_once" ]; do wait -n; done
    run "$job" &
  done
  wait
  passed=$(find "$scratch" -name passed | wc -l)
  echo "$passed passed, $(($# - passed)) failed"
  [ "$passed" -eq $# ]
}
