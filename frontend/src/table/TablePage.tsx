import { useMemo } from "react";
import { isRefusal } from "../api/client";
import { useGame } from "../games";
import { Failure, Loading, Page } from "../kit";
import { TableContext } from "./context";
import { Frame } from "./Frame";
import { DeadLink, NoSeat } from "./Outside";
import { useLiveTable } from "./useLiveTable";

/** A table, from a seat (`id`) or for a spectator (`code`). */
export default function TablePage({ id, code = "", tv = false }: { id?: string; code?: string; tv?: boolean }) {
  const source = useMemo(() => (id ? { id } : { code }), [id, code]);
  const { table, online, dropped } = useLiveTable(source);
  const game = useGame(table.data?.view.ruleset);
  if (isRefusal(table.error))
    return (
      <Page title="Heists">
        {id ? (
          <NoSeat id={id} refusal={table.error} onBack={table.refetch} />
        ) : (
          <DeadLink code={code} id={table.data?.view.id} tv={tv} />
        )}
      </Page>
    );
  if (!table.data && table.error)
    return (
      <Page title="Heists">
        <Failure error={table.error} retry={table.refetch} />
      </Page>
    );
  if (!table.data || !game)
    return (
      <main className="screen">
        <Loading>Casing the joint</Loading>
      </main>
    );
  return (
    <TableContext value={{ ...table.data, game, tv, source, online }}>
      <Frame dropped={dropped} />
    </TableContext>
  );
}
