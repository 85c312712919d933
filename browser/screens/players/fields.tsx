// Fields for passwords and codes, and the refusals of them that need more than a text.

import type { ComponentProps, InputHTMLAttributes } from "preact";
import { useState } from "preact/hooks";
import { hasCode, Mistake } from "../../lib/errors.ts";
import { t } from "../../lib/text.ts";
import { Form } from "../../ui/action.tsx";
import { Field, TextField, VERBATIM } from "../../ui/fields.tsx";
import { useField } from "../../ui/hooks.ts";
import { IconButton } from "../../ui/icon.tsx";

const EYE = "M2.5 12C7 4 17 4 21.5 12 17 20 7 20 2.5 12M12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5";

type Props = Pick<
  InputHTMLAttributes<HTMLInputElement>,
  "autocomplete" | "autofocus" | "minLength"
> & { label: string; hint?: string; value: string; onChange(value: string): void };

/** It has a button that shows the password: there is no e-mail to undo a slip of the finger. */
export function PasswordField({ label, hint, onChange, ...input }: Props) {
  const [shown, setShown] = useState(false);
  return (
    <Field label={label} hint={hint} kind="password-field">
      {(control) => (
        <>
          <input
            {...(shown ? { type: "text" } : { type: "password" })}
            required
            autocapitalize="off"
            autocomplete="current-password"
            onInput={(event) => onChange(event.currentTarget.value)}
            {...{ ...VERBATIM, ...input, ...control }}
          />
          <IconButton
            label={t("account.show_password")}
            path={EYE}
            aria-pressed={shown}
            onClick={() => setShown(!shown)}
          />
        </>
      )}
    </Field>
  );
}

interface CodeProps {
  /** The code that the address came with. */
  given: string;
  action: string;
  label: string;
  about: string;
  placeholder: string;
  submit(code: string): unknown;
}

/** Takes a code or a whole link. A league's code is in small letters, and no other has a case. */
export function CodeForm({ given, action, about, submit, ...field }: CodeProps) {
  const typed = useField(given);
  const code = (/#\/\w+\/([\w-]+)/.exec(typed.value)?.[1] ?? typed.value).trim().toLowerCase();
  return (
    <Form kind="card account" label={action} submit={() => submit(code)} part="account">
      <p>{about}</p>
      <CodeField {...field} autocomplete="one-time-code" {...typed} />
    </Form>
  );
}

export function CodeField(props: ComponentProps<typeof TextField>) {
  return (
    <TextField
      class="code-input"
      required
      autocomplete="off"
      autocapitalize="characters"
      {...VERBATIM}
      {...props}
    />
  );
}

/** A class's or a room's code, out of what was typed or of a whole link. */
export const lettersOfCode = (typed: string) =>
  (typed.split("/").at(-1) ?? "").replace(/[^\p{L}\p{N}]/gu, "");

/** Too many wrong tries earn a wait of minutes, so say how many. */
export function sayWait(error: unknown): never {
  if (!hasCode(error, "rate_limited")) throw error;
  const count = Math.ceil(Number(error.problem.retry_after) / 60);
  throw new Mistake(t("account.wait", { count }));
}

/** The usual text for a wrong password also doubts the name, which was not typed here. */
export function sayNotCurrent(error: unknown): never {
  if (hasCode(error, "wrong_password")) throw new Mistake(t("account.not_current"));
  return sayWait(error);
}
