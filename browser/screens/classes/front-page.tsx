// `#/my-class`: a pupil's front page, which is their class's work.

import { isolate, t } from "../../lib/text.ts";
import { Page, type ScreenProps } from "../../ui/page.tsx";
import { OwnWork } from "../assignments/own-work.tsx";
import { RoomBanners } from "../rooms/joining/banners.tsx";
import { getOwnClass } from "./signing.ts";

export const needs = () => ({ own: getOwnClass() });

export default function FrontPage({ own }: ScreenProps<typeof needs>) {
  return (
    <Page title={t("classes.hello", { name: isolate(own.name) })} kind="front-page">
      <p class="muted">{own.title}</p>
      <RoomBanners expected />
      <OwnWork />
    </Page>
  );
}
