import { t } from "../lib/text.ts";
import { ActionButton } from "./action.tsx";
import { QrCode } from "./qr-code.tsx";
import { copyText } from "./share.tsx";

/** A link for a whole room to scan, or for its host to send. */
export function JoinLink({ url, qr }: { url: string; qr: string[] }) {
  return (
    <>
      <QrCode rows={qr} />
      <ActionButton look="small quiet" run={() => copyText(url)}>
        {t("account.link.copy")}
      </ActionButton>
    </>
  );
}
