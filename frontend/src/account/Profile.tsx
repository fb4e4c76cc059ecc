import { useId } from "react";
import { useLocation } from "wouter";
import { answer, api } from "../api/client";
import { MAX_NAME_LENGTH } from "../api/session";
import { Icon, toast } from "../kit";
import { deviceTimeZone } from "../lib/time";
import { Field, Form } from "./Form";
import { AccountPage } from "./Panel";
import { refreshMe, type User, useAccountOptions } from "./queries";
import { timeZones, zoneName } from "./timeZones";

export function Profile({ me }: { me: User }) {
  const [, navigate] = useLocation();
  const zoneId = useId();
  const avatars = useAccountOptions().data?.avatars ?? [me.avatar];
  return (
    <AccountPage title="Profile">
      <Form
        action="Save"
        onSubmit={async (field) => {
          const body = { name: field("name"), avatar: field("avatar"), time_zone: field("zone") };
          await answer(api.PATCH("/api/v1/me", { body }));
          await refreshMe();
          toast("Saved.");
          navigate("/account");
        }}
      >
        <Field
          name="name"
          label="Name at the table"
          defaultValue={me.name}
          maxLength={MAX_NAME_LENGTH}
          autoComplete="nickname"
        />
        <fieldset className="account-avatars">
          <legend className="label">Avatar</legend>
          {avatars.map((avatar) => (
            <label key={avatar}>
              <input
                className="covering-input"
                type="radio"
                name="avatar"
                value={avatar}
                defaultChecked={avatar === me.avatar}
                aria-label={avatar.replace(/-(head|glyph)$/, "").replaceAll("-", " ")}
              />
              <Icon name={avatar} />
            </label>
          ))}
        </fieldset>
        <div className="field">
          <label className="label" htmlFor={zoneId}>
            Time zone
          </label>
          <select id={zoneId} name="zone" className="input" defaultValue={me.time_zone}>
            {timeZones(me.time_zone).map((zone) => (
              <option key={zone} value={zone}>
                {zoneName(zone)}
              </option>
            ))}
          </select>
          <p className="quiet">
            For quiet hours, and deadlines in notices. This device says {zoneName(deviceTimeZone())}.
          </p>
        </div>
      </Form>
    </AccountPage>
  );
}
