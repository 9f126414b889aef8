// A first day with the generated Swift client. docs/clients.md says how to generate it.
// Arguments: the server's URL, and a screenshot of a game.

import Foundation
import Minesweeper

func dig(_ x: Int, _ y: Int) -> Move { Move(action: .dig, x: x, y: y) }

let client = MinesweeperAPIConfiguration.shared
client.basePath = CommandLine.arguments[1]

let credentials = try await PlayersAPI.signUp(newPlayer: NewPlayer(name: "Zoë"))
client.customHeaders["Authorization"] = "Bearer \(credentials.token)"
print("Signed up: \(credentials.player.name)")

// Dig every cell that the solver proves safe.
let game = try await GamesAPI.createGame(newGame: NewGame(mode: .expert, seed: "friday"))
let position = Position(board: game.board, mines: game.mines)
let safe = try await AnalysisAPI.analyzePosition(position: position).safeCells.map { dig($0.x, $0.y) }
let played = try await GamesAPI.playMoves(gameId: game.id, moves: Moves(moves: safe))
print("Dug \(played.applied) safe cells: \(played.game.status)")

// An offline attempt has its layout. In place of a player, dig every safe cell.
let today = try await DailyAPI.getTodaysBoard(tz: "Asia/Tokyo")
let attempt = try await DailyAPI.startDailyGame(
    date: today.date, newAttempt: NewAttempt(offline: true))
let clearing = attempt.layout!.enumerated().flatMap { y, row in
    row.enumerated().filter { $0.element == "." }.map { dig($0.offset, y) }
}
let cleared = try await GamesAPI.playMoves(
    gameId: attempt.id, moves: Moves(moves: clearing), idempotencyKey: attempt.id)
print("Daily: \(cleared.game.status), streak \(cleared.outcome!.streak.current)")

var cursor: String?
repeat {
    let page = try await LeaderboardsAPI.getLeaderboard(name: .expert, limit: 2, cursor: cursor)
    for entry in page.items { print("\(entry.rank). \(entry.player.name): \(entry.value) ms") }
    cursor = page.nextCursor
} while cursor != nil

let seen = try await AnalysisAPI.importFile(body: URL(fileURLWithPath: CommandLine.arguments[2]))
let odds = try await AnalysisAPI.analyzePosition(position: Position(board: seen.board, density: 0.2))
print("Screenshot: \(odds.width)x\(odds.height), density \(odds.density!)")

do {
    _ = try await GamesAPI.resignGame(gameId: attempt.id)
} catch {
    guard case .error(_, let body?, _, _) = error else { throw error }
    let problem = try client.codableHelper.jsonDecoder.decode(Problem.self, from: body)
    print("Refused: \(problem.code), as the game is \(problem.game!.status)")
}
