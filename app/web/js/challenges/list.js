// The friends' page: a form for a new challenge, and those that the player made or joined.

import { listChallenges } from "../api/challenges.js";
import { hasPlayer } from "../api/players.js";
import { count, moment } from "../format.js";
import { onPlayerChanged } from "../profile/identity.js";
import { showName, takeName } from "../profile/naming.js";
import { byId, choice, element, field, nameOf } from "../ui/dom.js";
import { onClick, onSubmit } from "../ui/events.js";
import { Segments } from "../ui/segments.js";
import { challengeFriends, hasClosed, titleOf } from "./inviting.js";

const size = new Segments("challenge-sizes", /** @type {Api.NewChallenge["mode"]} */ ("beginner"));
const minutes = new Segments("challenge-starts", /** @type {string} */ ("0"), (value) => {
  byId("about-anytime").hidden = value !== "0";
  byId("about-race").hidden = value === "0";
});
/** @type {string | null} */
let cursor = null;

/** @param {Api.Challenge} challenge */
function menuItem(challenge) {
  const when = `${hasClosed(challenge) ? "Closed" : "Open until"} ${moment(challenge.closes_at)}`;
  const by = challenge.creator ? ["By ", nameOf(challenge.creator), " · "] : [];
  const link = element(
    "a",
    { href: `#challenge/${challenge.id}` },
    element("strong", {}, titleOf(challenge)),
    element("small", {}, count(challenge.players, "player")),
    element("span", { className: "muted" }, ...by, when),
  );
  return element("li", {}, link);
}

/** @param {string | null} after */
async function fetchPage(after) {
  const page = hasPlayer() ? await listChallenges(after) : { items: [], next_cursor: null };
  cursor = page.next_cursor;
  byId("more-challenges").hidden = cursor === null;
  return page.items.map(menuItem);
}

export async function openChallenges() {
  const items = await fetchPage(null);
  byId("challenges").replaceChildren(...items);
  byId("no-challenges").hidden = items.length > 0;
}

onClick("more-challenges", async () => byId("challenges").append(...(await fetchPage(cursor))));

onSubmit("new-challenge", async () => {
  await takeName(field("creator-name"));
  const no_guess = field("challenge-no-guess").checked;
  const level = no_guess ? choice("challenge-level").value : "";
  const difficulty = /** @type {Api.NewChallenge["difficulty"]} */ (level || null);
  const seats = field("duel").checked ? 2 : null;
  await challengeFriends({ mode: size.value, no_guess, difficulty, seats }, Number(minutes.value));
});

field("challenge-no-guess").addEventListener("change", () => {
  choice("challenge-level").disabled = !field("challenge-no-guess").checked;
});

onPlayerChanged((player) => {
  showName(field("creator-name"), player);
  if (!byId("challenges-page").hidden) openChallenges();
});
