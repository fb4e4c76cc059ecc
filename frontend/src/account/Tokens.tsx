import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { answer, api } from "../api/client";
import type { Schemas } from "../api/types";
import { Button, Chip, Confirm, Dialog, Failure, Loading, Switch } from "../kit";
import { CopyLink } from "../kit/Share";
import { shortDate } from "../lib/time";
import { Field, Form } from "./Form";
import { AccountPage, Lead, Section, showError } from "./Panel";

type Token = Schemas["Token"];

const nameOf = (token: Token) => token.name || "A sign-in through the API";

export function Tokens() {
  const [readOnly, setReadOnly] = useState(false);
  const [secret, setSecret] = useState<string>();
  const [doomed, setDoomed] = useState<Token>();
  const tokens = useQuery({
    queryKey: ["account", "tokens"],
    queryFn: () => answer(api.GET("/api/v1/me/tokens", { params: { query: { limit: 500 } } })),
  });
  const revoke = useMutation({
    mutationFn: (token_id: string) =>
      answer(api.DELETE("/api/v1/me/tokens/{token_id}", { params: { path: { token_id } } })),
    onError: showError,
    onSettled: () => tokens.refetch(),
  });
  return (
    <AccountPage title="API tokens">
      <Lead icon="gears">
        A token lets a script play as you. See the <a href="/api/v1/docs">API reference</a>.
      </Lead>
      <Form
        key={secret}
        action="Make a token"
        onSubmit={async (field) => {
          const made = await answer(
            api.POST("/api/v1/me/tokens", { body: { name: field("name"), read_only: readOnly } }),
          );
          setSecret(made.token);
          await tokens.refetch();
        }}
      >
        <Field name="name" label="What it is for" maxLength={40} autoComplete="off" />
        <Switch
          label="Read-only"
          hint="It sees your tables and cards, and cannot move."
          checked={readOnly}
          onChange={setReadOnly}
        />
      </Form>
      {tokens.error ? (
        <Failure error={tokens.error} retry={tokens.refetch} />
      ) : !tokens.data ? (
        <Loading />
      ) : (
        <Section title="Your tokens">
          {tokens.data.results.length === 0 && <p className="quiet">You have none.</p>}
          <ul className="stack">
            {tokens.data.results.map((token) => (
              <li key={token.id} className="account-token">
                <div>
                  <b>{nameOf(token)}</b> {token.read_only && <Chip colour="aqua">Read-only</Chip>}
                  <p className="quiet">
                    Made {shortDate(token.created_at)}, last active {shortDate(token.used_at)}
                  </p>
                </div>
                <Button aria-label={`Revoke ${nameOf(token)}`} onClick={() => setDoomed(token)}>
                  Revoke
                </Button>
              </li>
            ))}
          </ul>
        </Section>
      )}
      {secret && (
        <Dialog title="Your new token" onClose={() => setSecret(undefined)}>
          <p>Copy it now. It is not shown again.</p>
          <CopyLink label="Token" url={secret} />
        </Dialog>
      )}
      {doomed && (
        <Confirm
          title="Revoke it?"
          action="Revoke"
          onConfirm={() => revoke.mutate(doomed.id)}
          onClose={() => setDoomed(undefined)}
        >
          Whatever uses “{nameOf(doomed)}” is cut off at once.
        </Confirm>
      )}
    </AccountPage>
  );
}
