import { t } from "../../lib/text.ts";
import { Toggle } from "../../ui/fields.tsx";
import { useField } from "../../ui/hooks.ts";
import { remembered } from "./machine.ts";

/** The choice to stay signed in. It starts off, unless this very pupil has made it here already. */
export function useOwnDevice(pupil: string) {
  const known = remembered();
  const own = useField(known.pupil === pupil && !known.until);
  const hint = t(own.value ? "classes.own_device.on" : "classes.own_device.off");
  return {
    value: own.value,
    field: <Toggle label={t("classes.own_device")} {...{ hint, ...own }} />,
  };
}
