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

# These pass on what Godot prints. The first fails on any complaint, and the second also if a job did not finish.
cleanly() {
    awk '{ print } /ERROR|FAILED|leaked|Feelsmith: / { print | "cat >&2"; failed = 1 } END { exit failed }'
}

to_the_end() {
    cleanly | awk '{ print } /^finished$/ { finished = 1 } END { exit !finished }'
}
