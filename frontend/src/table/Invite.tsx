import { useQuery } from "@tanstack/react-query";
import { answer, api } from "../api/client";
import { usePublicUrl } from "../api/session";
import { AudienceSwitch } from "../evening/AudienceSwitch";
import { Dialog, Switch } from "../kit";
import { CopyLink, QrCode } from "../kit/Share";
import { isHost, useTable } from "./context";
import { at } from "./source";
import { useCommand } from "./useMove";
import "./Invite.css";

export const inviteUrl = (origin: string, code: string) => `${origin}/join/${code}`;

/** In two halves, to be read out. */
export function InviteCode({ code }: { code: string }) {
  return (
    <p className="invite-code">
      {code.slice(0, 4)} {code.slice(4)}
    </p>
  );
}

export function Invite({ code }: { code: string }) {
  const { tv } = useTable();
  const origin = usePublicUrl();
  const { host, hostname } = new URL(origin);
  const url = inviteUrl(origin, code);
  return (
    <div className="invite stack">
      <div className="invite-ways">
        <QrCode url={url} />
        <div>
          <p className="label">The code</p>
          <InviteCode code={code} />
          <p className="quiet">
            Scan it, or enter the code at <b>{host}</b>
          </p>
        </div>
      </div>
      {!tv && <CopyLink label="Invite link" url={url} />}
      {["127.0.0.1", "localhost"].includes(hostname) && (
        <p className="quiet">
          Only this computer can open that address. For phones on your network, start the server with{" "}
          <b className="typed">--lan</b>.
        </p>
      )}
    </div>
  );
}

export function InviteDialog({ code, onClose }: { code: string; onClose: () => void }) {
  const { view } = useTable();
  return (
    <Dialog title="Invite a friend" onClose={onClose}>
      <Invite code={code} />
      <p className={view.closed ? "warning" : "quiet"}>
        {view.closed
          ? "The table is closed to newcomers."
          : "A latecomer takes over an AI’s seat, or joins at the next round where the game allows it."}
      </p>
    </Dialog>
  );
}

export function TvDialog({ onClose }: { onClose: () => void }) {
  const { view } = useTable();
  const { change } = useCommand();
  const origin = usePublicUrl();
  // Only a screen with the key sets the phones' pace, and a spectator is not given it.
  const { data, isLoading } = useQuery({
    queryKey: ["tv key", view.id],
    queryFn: () => answer(api.GET("/api/v1/games/{id}/tv", at({ id: view.id }))),
    enabled: view.you !== null,
  });
  if (isLoading) return null;
  const address = `/tv/${view.watch_code}${data ? `/${data.key}` : ""}`;
  return (
    <Dialog title="Show on TV" onClose={onClose}>
      <p>
        Open this address on the big screen, with its capitals. It shows the public table, takes no seat, and never sees
        a hand.
      </p>
      {/* A TV takes no paste, so all of it has to be in sight. */}
      <p className="tv-address typed">
        {new URL(origin).host}
        <wbr />
        {address}
      </p>
      <CopyLink label="TV link" url={origin + address} />
      <a className="button button-paper" href={address} target="_blank" rel="noreferrer">
        Open it in a new tab
      </a>
      {isHost(view) && (
        <Switch
          label="Show the join code"
          hint="Anyone watching can then take a seat."
          checked={view.show_invite}
          onChange={(show_invite) => change({ show_invite })}
        />
      )}
      <p className="label">For spectators on their own screens</p>
      <CopyLink label="Spectators’ link" url={`${origin}/watch/${view.watch_code}`} />
      <AudienceSwitch />
    </Dialog>
  );
}
