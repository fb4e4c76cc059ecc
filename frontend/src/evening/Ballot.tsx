import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { answer, api } from "../api/client";
import { ensureSignedIn } from "../api/session";
import type { Schemas } from "../api/types";
import { Button, toast } from "../kit";
import { useTable } from "../table/context";
import { useDraft } from "../table/useDraft";

async function join(code: string): Promise<void> {
  await ensureSignedIn();
  await answer(api.POST("/api/v1/watch/{code}/audience", { params: { path: { code } } }));
}

export function JoinAudience() {
  const { view } = useTable();
  const { mutate, isPending } = useMutation({ mutationFn: join, onError: (error) => toast(error.message) });
  return (
    <Button hint="Back a favourite in each contest" disabled={isPending} onClick={() => mutate(view.watch_code)}>
      Join the audience
    </Button>
  );
}

/** One contest at a time, so that the table stays in sight. A vote leads on to the next. */
export function Ballot({ ballot: { contests, options } }: { ballot: Schemas["AudienceBallot"] }) {
  const { view } = useTable();
  const { watch_code: code, step } = view;
  const [backed, setBacked] = useDraft<Record<number, string>>("backed", {});
  const [shown, setShown] = useState(0);
  const vote = useMutation({
    async mutationFn({ value }: Schemas["AudienceOption"]) {
      await (view.crowd_waiting ? ensureSignedIn() : join(code));
      await answer(
        api.POST("/api/v1/watch/{code}/votes", { params: { path: { code } }, body: { step, entry: value } }),
      );
    },
    onSuccess(_, { contest, value }) {
      setBacked({ ...backed, [contest]: value });
      setShown(Math.min(contest + 1, contests.length - 1));
    },
    onError: (error) => toast(error.message),
  });
  const done = contests.every((_, contest) => contest in backed);
  return (
    <>
      <div className="spread">
        <p>
          <span className="label" role="status">
            {done ? "Your vote is in. You can change it" : "Back one"}
          </span>{" "}
          <b>{contests[shown]}</b>
        </p>
        {contests.length > 1 && (
          <Button className="audience-next" arrow onClick={() => setShown((shown + 1) % contests.length)}>
            {`${shown + 1} of ${contests.length}`}
          </Button>
        )}
      </div>
      <div className="audience-options">
        {options
          .filter(({ contest }) => contest === shown)
          .map((option) => (
            <Button
              key={option.value}
              icon={backed[shown] === option.value ? "check" : undefined}
              aria-pressed={backed[shown] === option.value}
              disabled={vote.isPending}
              onClick={() => vote.mutate(option)}
            >
              {option.label}
            </Button>
          ))}
      </div>
    </>
  );
}
