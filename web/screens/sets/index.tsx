import type { VNode } from "preact";
import { useRoute } from "preact-iso";
import { NotFound } from "../../ui/trouble";
import { List } from "./list";
import { Make } from "./make";
import { Projector } from "./projector";
import { Results } from "./results";
import "./sets.css";

function Screen(): VNode {
  const { id, view } = useRoute().params;
  if (!id) return <List />;
  if (view) return view === "code" ? <Projector id={id} /> : <NotFound />;
  return id === "new" ? <Make /> : <Results key={id} id={id} />;
}

/** Sets and challenges as their maker sees them. */
export default function Sets(): VNode {
  return (
    <div class="sets">
      <Screen />
    </div>
  );
}
