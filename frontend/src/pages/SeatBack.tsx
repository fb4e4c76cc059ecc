import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { answer, api, queryClient } from "../api/client";
import { ensureSignedIn } from "../api/session";
import type { Schemas, Seat } from "../api/types";
import { Button, Dialog, toast } from "../kit";

interface SeatBackProps {
  invite: Schemas["Invitation"];
  /** The code in the page's address, which may be an earlier table's. */
  code: string;
  /** Show the seats at once. */
  open: boolean;
  onAsked: () => void;
}

/** For a guest whose seat is in another browser: ask the host for it. */
export function SeatBack({ invite, code, open, onAsked }: SeatBackProps) {
  const [choosing, setChoosing] = useState(open);
  const claim = useMutation({
    async mutationFn({ seat, name }: Seat) {
      await ensureSignedIn({ name, invite: invite.code });
      await queryClient.cancelQueries({ queryKey: ["invite", code] });
      return answer(api.POST("/api/v1/invites/{code}/claim", { params: { path: { code } }, body: { seat } }));
    },
    onSuccess(asked) {
      queryClient.setQueryData(["invite", code], asked);
      onAsked();
    },
    onError: (error) => toast(error.message),
  });
  const seats = invite.seats.filter(({ seat }) => invite.claimable.includes(seat));
  if (seats.length === 0) return open && <p>No seat here can be handed over.</p>;
  return (
    <>
      <Button icon="key" onClick={() => setChoosing(true)}>
        I already have a seat here
      </Button>
      {choosing && (
        <Dialog title="Which is yours?" onClose={() => setChoosing(false)}>
          <p>The host can hand it to this browser, with its cards and points.</p>
          {seats.map((seat) => (
            <Button key={seat.seat} disabled={claim.isPending} onClick={() => claim.mutate(seat)}>
              I am {seat.name}
            </Button>
          ))}
        </Dialog>
      )}
    </>
  );
}
