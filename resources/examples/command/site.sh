# shellcheck shell=bash
# The part of `nodes` to make your own. As it stands it runs on the ResourceManager's host, the machines are those of
# machines.json, and starting or stopping one starts or stops its NodeManager over ssh. On a cloud, call its command
# line in list_machines, start_machine and stop_machine. Many calls of the last two run at once.

# yarn.resourcemanager.nodes.exclude-path. It must exist.
# shellcheck disable=SC2034
exclude_file=${YARN_EXCLUDE_FILE:-/etc/hadoop/conf/yarn.exclude}

# Has YARN read the exclude file. With several ResourceManagers, first copy it to each.
# -1 lets a drain take as long as its applications do. Without -g, YARN would stop every excluded node at once.
refresh_nodes() {
    yarn rmadmin -refreshNodes -g -1 -server
}

# Prints a cluster file of the machines that exist, each with its host name as its id. It must fail rather than leave
# one out, since a missing machine counts as gone. Its `machine` must change when a name comes back: on a cloud
# give the instance's id. Here it counts how often the host has been stopped.
# Its `account` says which site the script has reached, so that a person may steer a driver from another environment.
# On a cloud, give the account that its command line reports, such as that of `aws sts get-caller-identity`.
list_machines() {
    local stops='' stopped
    [ ! -e state/stops ] || stops=$(<state/stops)
    stopped=(state/stopped/*)
    jq --rawfile stops <(echo "$stops") --arg account "YARN with $exclude_file" '
        [.nodes[] | select(.id | IN($ARGS.positional[]))] as $spare
        | def stock($type; $market): $spare | map(select(.type == $type and .market == $market)) | length;
        .nodes -= $spare
        | .account = $account
        | ($stops | split("\n")) as $stops
        | .nodes[] |= . + {machine: (.id as $host | $stops | indices($host) | "run \(length + 1)")}
        | .node_types[] |= . + {stock: {on_demand: stock(.name; "on_demand"), spot: stock(.name; "spot")}}
    ' machines.json --args "${stopped[@]##*/}"
}

# start_machine TYPE MARKET TOKEN
# A token that comes again must not start a second machine. On a cloud, pass it as the client token.
# Call `sold_out REASON` where it is certain that nothing was started, so that Headroom can try elsewhere at once.
start_machine() {
    local host spares claims claim passed_over stopped=(state/stopped/*)
    mkdir -p state/claimed state/scratch/{taken,failed}
    # An earlier run may have been killed just after it had started a machine for this token.
    mapfile -t claims < <(grep -rlsxF -- "$3" state/claimed)
    for claim in "${claims[@]}"; do
        [[ " ${stopped[*]##*/} " = *" ${claim##*/} "* ]] || return 0
    done
    spares=$(jq -r --arg type "$1" --arg market "$2" '
        .nodes[] | select(.type == $type and .market == $market) | .id | select(IN($ARGS.positional[]))
        ' machines.json --args "${stopped[@]##*/}")
    for host in $spares; do
        # Only one of the calls that run at once can make the folder, so each host is tried once.
        mkdir "state/scratch/taken/$host" 2>/dev/null || continue
        echo "$3" >"state/claimed/$host"
        if ensure_node_manager "$host"; then
            rm -f "state/stopped/$host"
            return 0
        fi
        rm "state/claimed/$host"
        touch "state/scratch/failed/$host"
    done
    passed_over=(state/scratch/failed/*)
    if [ ${#passed_over[@]} -gt 0 ]; then
        sold_out "These could not be reached or started: ${passed_over[*]##*/}."
    fi
    sold_out "No stopped machine is left of type $1, $2."
}

# stop_machine HOST
# Must succeed for a machine that has stopped already.
stop_machine() {
    on_host "$1" 'yarn --daemon stop nodemanager'
    mkdir -p state/stopped
    touch "state/stopped/$1"
    rm -f "state/claimed/$1"
    echo "$1" >>state/stops
}

# ensure_node_manager HOST
# A NodeManager exits at the end of its drain, so a late cancel has to start it again.
ensure_node_manager() {
    on_host "$1" 'yarn --daemon status nodemanager || yarn --daemon start nodemanager'
}

# on_host HOST COMMAND
on_host() {
    ssh -n -o BatchMode=yes -o ConnectTimeout=10 "$1" "$2" >&2
}
