# shellcheck shell=bash
# For scripts that run a job of main.gd. Sourcing this with the path of feelsmith-cli makes $project, an empty
# game that goes when the script ends.
cli=$(realpath "${1:?pass the path of feelsmith-cli}")
root=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../../..")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
project=$scratch/project
mkdir -p "$project/.godot"
cp "$root"/tests/engines/godot/{main.gd,main.tscn,project.godot} "$project"
cp -r "$root"/presets/{art,fonts,sounds} "$scratch"
# Godot's first import of an extension crashes at its end without this list.
echo res://feel/feelsmith/feelsmith.gdextension >"$project/.godot/extension_list.cfg"

godot() {
    (cd "$project" && HOME=$scratch "${FEELSMITH_TOOLS:?}/godot/godot" --audio-driver Dummy "$@" 2>&1)
}

# export_preset FILE: into res://feel. A preset in $scratch finds the shipped assets.
export_preset() {
    "$cli" export "$1" --to godot4 -o "$project/feel" >/dev/null
}

# run_job GODOT'S_OPTIONS… -- JOB ARGUMENTS…: prints what the job does, and fails unless it ends cleanly.
run_job() {
    godot --headless --import >"$scratch/printed"
    godot --fixed-fps 60 "$@" | tee -a "$scratch/printed"
    grep -qx finished "$scratch/printed" && ! grep -E 'ERROR|FAILED|leaked|Feelsmith: ' "$scratch/printed" >&2
}
