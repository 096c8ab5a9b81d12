import type { VNode } from "preact";
import { useRoute } from "preact-iso";
import { SetDailyScreen, useCover } from ".";
import { isSetDaily } from "../../play/set-daily";
import { t } from "../../text/t";
import { Trouble } from "../../ui/trouble";

/** A frame's screen for `/s/:code/:step?`. It shows a daily, and never a lesson. */
export default function EmbeddedDaily(): VNode {
  const { data, error, reload } = useCover(useRoute().params.code!);
  if (data && isSetDaily(data)) return <SetDailyScreen daily={data} />;
  if (!data && !error) return <div class="loading" role="img" aria-label={t("Loading")} />;
  return (
    <Trouble
      title={t("No game here")}
      message={error?.message ?? t("This set is not a daily, so it cannot be played inside another page.")}
      retry={error?.temporary ? reload : undefined}
    />
  );
}
