import { useQuery } from "@tanstack/react-query";
import { answer, api } from "../api/client";
import { useMe } from "../api/session";
import { ButtonLink, Failure, Loading, Notice, Page } from "../kit";
import { count } from "../lib/words";

export default function CrewsPage() {
  const me = useMe();
  const { data, error, refetch } = useQuery({
    queryKey: ["crews", "mine", me?.id],
    queryFn: () => answer(api.GET("/api/v1/me/crews")),
    enabled: Boolean(me),
    gcTime: 0,
  });
  const crews = me === null ? [] : data?.results;
  return (
    <Page title="My crews">
      {!crews && (error ? <Failure error={error} retry={refetch} /> : <Loading />)}
      {crews?.length === 0 && (
        <Notice icon="three-friends" title="No crew yet">
          When a game with friends ends, choose Our crew to keep its standings under a name.
        </Notice>
      )}
      {crews?.map(({ code, name, games, standings, open }) => (
        <ButtonLink
          key={code}
          variant={open ? "gold" : "paper"}
          arrow
          href={`/crew/${code}`}
          hint={open ? "A table is open" : `${count(standings.length, "member")}, ${count(games, "game")}`}
        >
          {name}
        </ButtonLink>
      ))}
    </Page>
  );
}
