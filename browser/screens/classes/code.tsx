// `#/code` asks for a class code, `#/code/CODE` for a name, and `#/code/CODE/PUPIL` for pictures.

import { useEffect } from "preact/hooks";
import { api } from "../../lib/api.ts";
import { explain, hasCode } from "../../lib/errors.ts";
import { isolate, t } from "../../lib/text.ts";
import { go, showScreen, type Route } from "../../shell/router.ts";
import { ActionButton, Form } from "../../ui/action.tsx";
import { useField } from "../../ui/hooks.ts";
import { LoadedPage, Page } from "../../ui/page.tsx";
import { LinkButton } from "../../ui/parts.tsx";
import { useLiveResource } from "../../ui/resource.tsx";
import { CodeField, lettersOfCode, sayWait } from "../players/fields.tsx";
import { forgetClass, isPupil, note, remembered } from "./machine.ts";
import { PicturePad } from "./picture-pad.tsx";
import { ScanButton } from "./scanner.tsx";
import { AS_NOBODY, signOut } from "./signing.ts";
import type { Roll } from "./types.ts";

const getRoll = (code: string) => api("GET /class-codes/{code}", { path: { code }, ...AS_NOBODY });

export default function Code({ arg }: Route) {
  const [code, pupil] = arg.split("/");
  return code ? <Class code={code} chosen={pupil} /> : <CodeEntry />;
}

function CodeEntry({ stale = false }) {
  const typed = useField("");
  const known = remembered();
  const submit = async () => {
    go(`code/${(await getRoll(lettersOfCode(typed.value) || "-").catch(sayWait)).code}`);
  };
  // After the router has put focus on the title.
  useEffect(() => document.getElementById("class-code")?.focus(), []);
  const forget = () => {
    forgetClass();
    return showScreen();
  };
  return (
    <Page title={t("classes.type_code")} kind="way-in narrow">
      {stale && <p role="alert">{t("classes.stale_code")}</p>}
      <Form kind="card" label={t("classes.go")} submit={submit} part="classes">
        <CodeField
          id="class-code"
          label={t("menu.code")}
          hint={t("classes.code_hint")}
          {...typed}
        />
      </Form>
      <ScanButton />
      {known.code && (
        <LinkButton
          to={`code/${known.code}`}
          label={t("classes.back_to", { title: isolate(known.title) })}
        />
      )}
      <div class="actions ways-out">
        <NotAPupil />
        {known.title && !known.pupil && (
          <ActionButton look="small quiet" run={forget}>
            {t("classes.forget")}
          </ActionButton>
        )}
      </div>
    </Page>
  );
}

function Class({ code, chosen }: { code: string; chosen?: string }) {
  const roll = useLiveResource(async () => {
    try {
      return await getRoll(code);
    } catch (error) {
      // Asking for it again would count as guessing.
      if (hasCode(error, "not_found") && code === remembered().code) note({ code: "" });
      throw error;
    }
  }, [code]);
  if (roll.state === "failed") {
    if (hasCode(roll.error, "not_found")) return <CodeEntry stale />;
    return (
      <Page title={t("classes.not_now")} kind="way-in narrow">
        <p role="alert">{explain(roll.error, "classes")}</p>
        <ActionButton look="primary" run={roll.refresh}>
          {t("core.retry")}
        </ActionButton>
        <WaysOut />
      </Page>
    );
  }
  return (
    <LoadedPage resource={roll}>
      {(roll) => {
        const pupil = roll.pupils.find(({ id }) => id === chosen);
        return pupil ? <PicturePad code={roll.code} pupil={pupil} /> : <Names {...roll} />;
      }}
    </LoadedPage>
  );
}

function Names({ code, title, pupils }: Roll) {
  return (
    <Page title={t("classes.tap_name")} kind="way-in wide">
      <p class="muted">
        <bdi>{title}</bdi>
      </p>
      {!pupils.length && <p class="empty">{t("classes.no_names")}</p>}
      <ul class="names" translate={false}>
        {pupils.map(({ id, name }) => (
          <li key={id}>
            <a href={`#/code/${code}/${id}`} dir="auto" style={{ "--letters": longestWord(name) }}>
              {name}
            </a>
          </li>
        ))}
      </ul>
      <WaysOut />
    </Page>
  );
}

const longestWord = (name: string) => Math.max(...name.split(/[ -]/).map((it) => it.length));

function WaysOut() {
  return (
    <div class="actions ways-out">
      <ScanButton />
      <LinkButton to="code" label={t("classes.another")} look="small quiet" />
      <NotAPupil />
    </div>
  );
}

function NotAPupil() {
  const leave = async () => {
    if (isPupil()) await signOut();
    go("who");
  };
  return (
    <ActionButton look="small quiet" run={leave}>
      {t("classes.not_a_pupil")}
    </ActionButton>
  );
}
