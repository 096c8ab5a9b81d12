import type { VNode } from "preact";
import { useRoute } from "preact-iso";
import { NoCover, SetDailyScreen, useCover } from ".";
import { isSetDaily } from "../../play/set-daily";
import { t } from "../../text/t";
import { Trouble } from "../../ui/trouble";

/** A frame's screen for `/s/:code/:step?`. It shows a daily, and never a lesson. */
export default function EmbeddedDaily(): VNode {
  const cover = useCover(useRoute().params.code!);
  if (!cover.data) return <NoCover {...cover} />;
  if (isSetDaily(cover.data)) return <SetDailyScreen daily={cover.data} />;
  return (
    <Trouble
      title={t("No game here")}
      message={t("This set is not a daily, so it cannot be played inside another page.")}
    />
  );
}
