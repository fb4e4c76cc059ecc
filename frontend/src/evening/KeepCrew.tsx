import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { answer, api } from "../api/client";
import { usePublicUrl } from "../api/session";
import { Button, ButtonLink, Dialog, TextField } from "../kit";
import { CopyLink } from "../kit/Share";
import { MAX_NAME_LENGTH } from "../setup/draft";
import { useTable } from "../table/context";
import { at } from "../table/source";

function CrewDialog({ onClose }: { onClose: () => void }) {
  const { view } = useTable();
  const origin = usePublicUrl();
  const [name, setName] = useState(view.name);
  const { data, error, refetch } = useQuery({
    queryKey: ["crews", "at", view.id],
    queryFn: () => answer(api.GET("/api/v1/games/{id}/crews", at(view))),
  });
  const keep = useMutation({
    mutationFn: () => answer(api.POST("/api/v1/games/{id}/crews", { ...at(view), body: { name } })),
    // Also after a refusal, since a friend may have kept it a moment sooner.
    onSettled: () => refetch(),
  });
  const [crew] = data?.results ?? [];
  return (
    <Dialog title={crew?.name ?? "Keep this crew"} onClose={onClose}>
      {error && <p className="warning">{error.message}</p>}
      {crew && (
        <>
          <p>Tonight’s games count for this crew. Its link shows the standings, and calls everyone together again.</p>
          <CopyLink label="Crew link" url={`${origin}/crew/${crew.code}`} />
          <ButtonLink href={`/crew/${crew.code}`}>See the standings</ButtonLink>
        </>
      )}
      {data && !crew && (
        <form
          className="stack"
          onSubmit={(event) => {
            event.preventDefault();
            keep.mutate();
          }}
        >
          <p>A crew keeps its standings from night to night, and has one link that calls it together.</p>
          <TextField
            label="The crew’s name"
            maxLength={MAX_NAME_LENGTH}
            value={name}
            error={keep.error?.message}
            onChange={(event) => setName(event.target.value)}
          />
          <Button variant="gold" type="submit" disabled={!name.trim() || keep.isPending}>
            Keep the crew
          </Button>
        </form>
      )}
    </Dialog>
  );
}

export function KeepCrew() {
  const { view } = useTable();
  const [open, setOpen] = useState(false);
  if (view.sealed || view.seats.filter(({ kind, stand_in }) => kind === "human" || stand_in).length < 2) return null;
  return (
    <>
      <Button icon="three-friends" onClick={() => setOpen(true)}>
        Our crew
      </Button>
      {open && <CrewDialog onClose={() => setOpen(false)} />}
    </>
  );
}
