import type { FunctionComponent, VNode } from "preact";
import { useRoute } from "../platform/router";
import Archive from "./archive";
import Credits from "./credits";
import Free from "./free";
import Group from "./group";
import Groups from "./groups";
import Home from "./home";
import Join from "./join";
import Leaderboard from "./leaderboard";
import MakeChallenge from "./make-challenge";
import { NotFound } from "./not-found";
import Recover from "./recover";
import Rules from "./rules";
import Settings from "./settings";
import Stats from "./stats";
import You from "./you";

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
