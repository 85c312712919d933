// Reading a card with the machine's camera, where the browser can. No picture leaves the machine.

import { useRef, useState } from "preact/hooks";
import { t } from "../../lib/text.ts";
import { useSignal } from "../../ui/hooks.ts";
import { Page } from "../../ui/page.tsx";
import { LinkButton } from "../../ui/parts.tsx";
import { namesRoute } from "./machine.ts";

const LOOK_MS = 200;

interface Detector {
  detect(video: HTMLVideoElement): Promise<{ rawValue: string }[]>;
}

const { BarcodeDetector } = window as { BarcodeDetector?: new (options: object) => Detector };

/** Chromebooks and Android can, over https. Elsewhere the camera's own app opens the card's link. */
const canScan = !!BarcodeDetector && "mediaDevices" in navigator;

export const ScanButton = () =>
  canScan ? <LinkButton to="card" label={t("classes.scan")} /> : null;

export function Scanner({ found }: { found(card: string): void }) {
  const video = useRef<HTMLVideoElement>(null);
  const [failed, setFailed] = useState(false);
  useSignal((signal) => {
    if (video.current) scan(video.current, signal).then(found, () => setFailed(true));
  }, []);
  return (
    <Page title={t("classes.scan.title")} kind="way-in narrow">
      <video ref={video} class="scanner" hidden={failed} muted aria-hidden="true" />
      {failed && <p role="alert">{t("classes.scan.failed")}</p>}
      <LinkButton to={namesRoute()} label={t("classes.use_pictures")} />
    </Page>
  );
}

/** Resolves to the secret of the first card seen. The camera goes off once the signal aborts. */
async function scan(video: HTMLVideoElement, signal: AbortSignal): Promise<string> {
  if (!BarcodeDetector) throw new Error("This browser reads no QR codes");
  const detector = new BarcodeDetector({ formats: ["qr_code"] });
  const camera = await navigator.mediaDevices.getUserMedia({ video: { facingMode: "user" } });
  try {
    video.srcObject = camera;
    if (!signal.aborted) await video.play();
    while (!signal.aborted) {
      for (const { rawValue } of await detector.detect(video)) {
        const card = /#\/card\/(\w+)$/.exec(rawValue)?.[1];
        if (card) return card;
      }
      await new Promise((resolve) => setTimeout(resolve, LOOK_MS));
    }
    throw new Error("The screen was left");
  } finally {
    for (const track of camera.getTracks()) track.stop();
  }
}
