# shellcheck shell=bash
# pane.sh FOLDER runs in tmux for screen.sh. It runs FOLDER/command, notes in FOLDER how that went,
# and then keeps the pane open so that the last screen can be read.
folder=$1

# Signals from the terminal are meant for the program alone.
trap : INT QUIT HUP

stty -g >"$folder/modes-before"
"$BASH" "$folder/command"
status=$?
stty -g >"$folder/modes-after"
echo "$status" >"$folder/status"

# Once tmux shows this title, it has drawn everything that the program wrote.
printf '\033]2;exited\007'
exec cat >/dev/null
