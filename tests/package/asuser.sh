#!/usr/bin/env bash
# The part of try.sh that runs inside the fresh root, as an ordinary user. The arguments name a function.
set -Eeuo pipefail
trap 'echo "Failed at line $LINENO of asuser.sh: $BASH_COMMAND" >&2' ERR
cd
examples=/usr/share/headroom/examples

# says PATTERN COMMAND...
says() {
    local output
    output=$("${@:2}" 2>&1) || true
    grep -m1 -E -- "$1" <<<"$output" || { echo "Expected $1 from ${*:2}, not: $output" >&2 && return 1; }
}

eventually() {
    local until=$((SECONDS + 90))
    while ((SECONDS < until)); do
        if "$@" 2>/dev/null; then return 0; fi
        sleep 0.5
    done
    "$@"
}

commands() {
    local server
    grep -l '"kind"' "$examples"/*.json | while read -r policy; do
        headroomctl check "$policy"
    done
    (cd /usr/share/doc/headroom &&
        headroomctl plan resources/examples/spot-first.json --cluster resources/examples/cluster.json --rule surge)

    printf 'job,submit_s,duration_s,containers,vcores,memory_mb\nnightly,0,3600,400,1,2048\n' | gzip >jobs.csv.gz
    sed 's|"name": "Office hours",|"name": "办公时间", "time_zone": "Asia/Shanghai",|; s|"morning"|"早间扩容"|' \
        "$examples/office-hours.json" >chinese.json
    grep -q Asia/Shanghai chinese.json
    headroomctl simulate chinese.json --cluster "$examples/cluster.json" --workload jobs.csv.gz

    echo '{ "format": 1, "name": "trial", "provider": "demo", "poll_s": 1 }' >demo.json
    headroomctl record --connection demo.json --polls 2 | grep Recording
    says '^SQLite format 3' head -qc15 .local/share/headroom/clusters/*/*.sqlite

    # A reply of any kind shows that the TLS back end has loaded, and has trusted the server.
    openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=trial \
        -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out certificate.pem 2>/dev/null
    mkdir -p site/ws/v1/cluster
    printf 'HTTP/1.0 418 Teapot\r\nContent-Length: 0\r\n\r\n' | tee site/ws/v1/cluster/{info,metrics,nodes,scheduler,apps} >/dev/null
    (cd site && exec openssl s_server -quiet -HTTP -accept 127.0.0.1:8443 -key ../key.pem -cert ../certificate.pem) &
    server=$!
    echo '{ "format": 1, "name": "tls", "provider": "yarn", "yarn": ["https://127.0.0.1:8443"],' \
        '"ca_file": "certificate.pem" }' >tls.json
    eventually says '418' headroomctl metrics --connection tls.json
    kill "$server"
}

open_window() {
    local program
    program=$(sed -n 's/^Exec=\(.*\) %F$/\1/p' /usr/share/applications/headroom.desktop)
    test -f "/usr/share/icons/hicolor/scalable/apps/$(sed -n 's/^Icon=//p' /usr/share/applications/headroom.desktop).svg"
    says . fc-list :lang=zh-cn family
    DISPLAY=:1 LANGUAGE=$1 "$program" --data-dir "$(mktemp -d)" chinese.json >window.log 2>&1 &
    echo $! >window.pid
}

close_window() {
    local plugin
    for plugin in xcb svgicon sqlite; do
        grep -q "/libq$plugin.so" "/proc/$(<window.pid)/maps"
    done
    kill "$(<window.pid)"
    eventually test ! -e "/proc/$(<window.pid)/exe"
    cat window.log
}

bash_offers() {
    # shellcheck disable=SC2016
    bash -c '. /usr/share/bash-completion/bash_completion
        COMP_LINE=$1 COMP_POINT=${#1}; read -ra COMP_WORDS <<<"$1"; COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
        __load_completion "${COMP_WORDS[0]}" && "_${COMP_WORDS[0]}" 2>/dev/null; echo "${COMPREPLY[@]}"' bash "$1"
}

fish_offers() {
    # shellcheck disable=SC2016
    fish -c 'complete -C $argv[1]' "$1"
}

# zsh completes only at a terminal, so this types the line and a tab into one, and has the line echoed.
zsh_offers() {
    # shellcheck disable=SC2016
    timeout 30 zsh -fc 'zmodload zsh/zpty; zpty shell zsh -f
        zpty -w shell "autoload compinit; compinit -u; bindkey -e; print REA\DY"; zpty -r shell line "*READY*"
        zpty -w shell "$1"$'\''\t\C-aprint -l \C-e EN\\DED'\''; zpty -r shell line "*ENDED*"; print -r $line' zsh "$1"
}

shells() {
    local shell command option page
    for shell in bash zsh fish; do
        says '^simulate' "${shell}_offers" 'headroomctl simu'
        says '^--scheduler' "${shell}_offers" 'headroomctl simulate --sch'
        says '^yarn' "${shell}_offers" 'headroomctl simulate --scheduler y'
        says '^reload' "${shell}_offers" 'headroomctl steer rel'
        says '^chinese.json' "${shell}_offers" 'headroomctl check chi'
        says '^demo.json' "${shell}_offers" 'headroomctl record --connection dem'
        says '^--data-dir' "${shell}_offers" 'headroom --dat'
        says '^--version' "${shell}_offers" 'headroom --ver'
    done

    page=$(MANWIDTH=200 man headroomctl)
    for command in $(headroomctl --help | grep -oP '^  \K[a-z]+(?=  )'); do
        for option in $(headroomctl "$command" --help | grep -oP '^  \K--[a-z0-9-]+'); do
            says "^ +$option( |$)" sed -n "/^   $command$/,/Example:/p" <<<"$page" >/dev/null
        done
    done
    says '^ +--data-dir DIR' man headroom
}

unit_is() {
    [ "$(systemctl --user show --value --property "$2" "$1")" = "$3" ]
}

units() {
    local drive=headroom-drive@prod.service record=headroom-record@prod.service
    export SYSTEMD_IGNORE_CHROOT=1
    mkdir -p .config/headroom/prod
    cd .config/headroom/prod
    cp "$examples/command/machines.json" .
    echo '{ "format": 1, "name": "prod", "provider": "command", "read_only": false, "poll_s": 1, "commands": {' \
        '"list": ["cat", "machines.json"], "add": ["false"], "drain": ["false"], "terminate": ["false"] } }' >connection.json
    echo '{ "format": 1, "kind": "rules", "name": "first", "max_nodes": 5, "host": { "specs": [{ "type": "worker" }] },' \
        '"rules": [{ "name": "once", "scale_out": { "nodes": 1 }, "time": { "at": "08:00", "date": "2099-01-01" } }] }' >policy.json
    echo 'HEADROOM_DRIVE_OPTIONS=--max-hourly-cost 40 --metrics 9464' >environment

    /usr/lib/systemd/systemd --user --log-target=null &
    eventually systemctl --user --quiet is-active default.target
    systemd-analyze --user verify "$drive" "$record"

    systemctl --user enable --now "$record"
    eventually says "ecorded by headroomctl" headroomctl status --connection connection.json
    systemctl --user enable --now "$drive"
    eventually says first headroomctl steer status --connection connection.json
    eventually says '^headroom_hourly_cost_cap.* 40' \
        bash -c 'exec 3<>/dev/tcp/127.0.0.1/9464; printf "GET /metrics HTTP/1.0\r\n\r\n" >&3; timeout 2 cat <&3'

    sed -i s/first/second/ policy.json
    systemctl --user reload "$drive"
    eventually says second headroomctl steer status --connection connection.json

    kill -KILL "$(systemctl --user show --value --property MainPID "$drive")"
    sed -i s/second/third/ policy.json
    eventually says third headroomctl steer status --connection connection.json

    systemctl --user disable --now "$drive" "$record"
    unit_is "$drive" ActiveState inactive
    unit_is "$record" ActiveState inactive
    systemctl --user exit
    wait
}

"$@"
