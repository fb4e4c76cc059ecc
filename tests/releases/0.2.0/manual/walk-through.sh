API=${HEISTS_URL:-http://127.0.0.1:8000}/api/v1

# Sign in as a guest. auth/register and auth/login give a token too.
TOKEN=$(curl -sS $API/auth/guest -H 'Content-Type: application/json' -d '{"name": "Magpie"}' | jq -r .token)
call() { curl -sS "$API/$1" -H "Authorization: Bearer $TOKEN" -H 'Content-Type: application/json' "${@:2}"; }

# Open a table and start it. Friends would POST invites/{invite_code}/join in between.
GAME=games/$(call games -d '{"ruleset": "larceny", "mode": "classic", "bots": 2,
                             "options": {"chief": "ai", "rounds": 1}}' | jq -r .id)
VIEW=$(call $GAME/start -X POST)
jq -r '"Catch: \(.table.catches[].title)", "In hand: \(.table.hand[].title)"' <<<"$VIEW"

while [ "$(jq -r .status <<<"$VIEW")" = playing ]; do
    # Fill in the first required action: the first options of each choice, and some words for each text.
    MOVE=$(jq -c '.step as $step | first(.actions[] | select(.optional | not)) | {
        action: .name, step: $step,
        fields: (.fields | map({(.name): (if .type == "choice" then [.options[:.min][].value] else "Trust me." end)})
                         | add // {})
    }' <<<"$VIEW")
    if [ -n "$MOVE" ]; then
        call $GAME/moves -H "Idempotency-Key: move-$(jq .version <<<"$VIEW")" -d "$MOVE" >/dev/null
    else
        sleep 0.2 # The game waits on someone else.
    fi
    VIEW=$(call $GAME)
done

# Read the story.
call $GAME/log | jq -r '.results[].text'
