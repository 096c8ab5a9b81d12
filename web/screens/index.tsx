import type { FunctionComponent, VNode } from "preact";
import { useRoute } from "../app/router";
import { NotFound } from "../ui/trouble";
import Credits from "./about/credits";
import Rules from "./about/rules";
import Archive from "./archive";
import MakeChallenge from "./challenge/make";
import Free from "./free/set-up";
import Group from "./groups/group";
import Join from "./groups/join";
import Groups from "./groups/list";
import Home from "./home";
import Leaderboard from "./leaderboard";
import Settings from "./settings";
import Stats from "./stats";
import You from "./you";
import Recover from "./you/recover";

const PAGES: Record<string, FunctionComponent> = {
  "/free": Free,
  "/challenge": MakeChallenge,
  "/home": Home,
  "/rules": Rules,
  "/leaderboard": Leaderboard,
  "/stats": Stats,
  "/archive": Archive,
  "/groups": Groups,
  "/groups/:id": Group,
  "/join": Join,
  "/settings": Settings,
  "/you": You,
  "/recover": Recover,
  "/credits": Credits,
};

/** The small screens. One fetch serves them all, so the first load need not list them. */
export default function SmallPage(): VNode {
  const { page, id } = useRoute().params;
  const Page = PAGES[id ? `/${page}/:id` : `/${page}`] ?? NotFound;
  return <Page />;
}
