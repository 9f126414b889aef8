// Names the client's pages, and starts it.

import { ApiError } from "./api/http.js";
import { openChallenges } from "./challenges/list.js";
import { openChallenge } from "./challenges/lobby.js";
import { openLeaderboards } from "./leaderboards.js";
import { openInsights } from "./learn/insights.js";
import { openNextPuzzle, openPuzzle } from "./learn/puzzles.js";
import { openDaily, openGame, openLastGame } from "./play/lobby.js";
import { inPlayersWords } from "./problems.js";
import { openProfile } from "./profile/page.js";
import { openFile, openReview, openShare } from "./replay/page.js";
import { startRouter } from "./router.js";
import { openSolver } from "./solver/page.js";
import { byId, dialog } from "./ui/dom.js";
import { notify } from "./ui/notices.js";

// Each of these binds its own part of the page.
import "./files.js";
import "./play/controls.js";
import "./play/hint.js";
import "./play/result.js";
import "./play/rivals.js";
import "./play/saved-games.js";
import "./play/settings.js";
import "./play/status.js";
import "./play/streak.js";
import "./play/timer.js";
import "./play/viewport.js";
import "./ui/taps.js";

// A refusal that has no better place on the page becomes a notice.
addEventListener("unhandledrejection", (event) => {
  if (event.reason instanceof ApiError) {
    event.preventDefault();
    notify(inPlayersWords(event.reason));
  }
});
byId("open-help").addEventListener("click", () => dialog("help").showModal());

startRouter({
  play: { title: "Play", link: "#play", page: "play-page", open: openLastGame },
  game: { title: "Play", link: "#play", page: "play-page", open: openGame },
  daily: { title: "Daily board", link: "#daily", page: "play-page", open: openDaily },
  review: { title: "Review", link: "#play", page: "replay-page", open: openReview },
  share: { title: "Shared game", page: "replay-page", open: openShare },
  replay: { title: "Replay", link: "#solver", page: "replay-page", open: openFile },
  challenges: {
    title: "Friends",
    link: "#challenges",
    page: "challenges-page",
    open: openChallenges,
  },
  challenge: {
    title: "Challenge",
    link: "#challenges",
    page: "challenge-page",
    open: openChallenge,
  },
  leaderboards: {
    title: "Leaderboards",
    link: "#leaderboards",
    page: "leaderboards-page",
    open: openLeaderboards,
  },
  puzzles: { title: "Puzzle", link: "#puzzles", page: "puzzle-page", open: openNextPuzzle },
  puzzle: { title: "Puzzle", link: "#puzzles", page: "puzzle-page", open: openPuzzle },
  insights: { title: "Insights", link: "#puzzles", page: "insights-page", open: openInsights },
  solver: { title: "Solver", link: "#solver", page: "solver-page", open: openSolver },
  profile: { title: "Profile", link: "#profile", page: "profile-page", open: openProfile },
});
