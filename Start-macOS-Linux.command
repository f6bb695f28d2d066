#!/bin/sh
# Double-click this file. It finds a Python, and start.py does the rest.

# A Linux desktop may start it without a terminal, where nothing could be seen or stopped.
if [ $# = 0 ] && [ ! -t 0 ] && [ ! -t 1 ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ]; then
    for terminal in x-terminal-emulator konsole xterm; do
        command -v "$terminal" > /dev/null && exec "$terminal" -e sh "$0"
    done
fi

stop() {
    if [ -t 0 ]; then
        printf '\nEnter를 누르면 닫힙니다. Press Enter to close. '
        read -r _
    fi
    exit "$1"
}

script=${0%"${0##*/}"}start.py # beside this file
if [ ! -f "$script" ]; then
    echo "내려받은 파일의 압축을 모두 푼 뒤, 그 폴더 안에서 이 파일을 실행하세요."
    echo "Unpack the whole download, and start this file inside its folder."
    stop 1
fi

# On a Mac, a bare python3 may only offer to install Apple's tools, so it comes late.
found=
for python in python3.14 python3.13 python3.12 python3.11 python3.15 python3 python; do
    "$python" "$script" --check > /dev/null 2>&1
    case $? in
        0) found=$python && break ;;
        3) found=${found:-$python} ;; # too old, as start.py will say if there is no other
        4) found=$python ;;           # newer than we have tried, but better than that
    esac
done
if [ -z "$found" ]; then
    echo "Python이 없습니다. https://www.python.org/downloads/ 에서 Python 3.11-3.15를 설치한 뒤 다시 시작하세요."
    echo "Python is missing. Install Python 3.11 to 3.15 from https://www.python.org/downloads/ and start again."
    stop 1
fi

[ $# = 0 ] && [ -t 0 ] || exec "$found" "$script" "$@"
trap : INT # Ctrl-C is for clusterval to answer
"$found" "$script" || stop $? # or the window could close before the reason is read
