// A first day with the generated Kotlin client. docs/clients.md says how to generate it.
// Arguments: the server's URL, and a screenshot of a game.

import java.io.File
import minesweeper.apis.*
import minesweeper.apis.LeaderboardsApi.NameGetLeaderboard
import minesweeper.infrastructure.*
import minesweeper.models.*

fun dig(x: Int, y: Int) = Move(Action.dig, x, y)

fun main(arguments: Array<String>) {
    val (url, screenshot) = arguments
    val games = GamesApi(url)
    val solver = AnalysisApi(url)

    val credentials = PlayersApi(url).signUp(NewPlayer(name = "Zoë"))
    ApiClient.accessToken = credentials.token
    println("Signed up: ${credentials.player.name}")

    // Dig every cell that the solver proves safe.
    val game = games.createGame(NewGame(NewGame.Mode.expert, seed = "friday"))
    val analysis = solver.analyzePosition(Position(board = game.board, mines = game.mines))
    val played = games.playMoves(game.id, Moves(analysis.safeCells.map { dig(it.x, it.y) }))
    println("Dug ${played.applied} safe cells: ${played.game.status}")

    // An offline attempt has its layout. In place of a player, dig every safe cell.
    val today = DailyApi(url).getTodaysBoard(tz = "Asia/Tokyo")
    val attempt = DailyApi(url).startDailyGame(today.date, newAttempt = NewAttempt(offline = true))
    val clearing = attempt.layout!!.flatMapIndexed { y, row ->
        row.indices.filter { x -> row[x] == '.' }.map { x -> dig(x, y) }
    }
    val cleared = games.playMoves(attempt.id, Moves(clearing), idempotencyKey = attempt.id)
    println("Daily: ${cleared.game.status}, streak ${cleared.outcome!!.streak.current}")

    val leaderboards = LeaderboardsApi(url)
    var cursor: String? = null
    do {
        val page = leaderboards.getLeaderboard(NameGetLeaderboard.expert, limit = 2, cursor = cursor)
        page.items.forEach { println("${it.rank}. ${it.player.name}: ${it.value} ms") }
        cursor = page.nextCursor
    } while (cursor != null)

    val seen = solver.importFile(File(screenshot))
    val odds = solver.analyzePosition(Position(board = seen.board, density = 0.2))
    println("Screenshot: ${odds.width}x${odds.height}, density ${odds.density}")

    try {
        games.resignGame(attempt.id)
    } catch (error: ClientException) {
        val body = (error.response as ClientError<*>).body as String
        val problem = Serializer.gson.fromJson(body, Problem::class.java)
        println("Refused: ${problem.code}, as the game is ${problem.game!!.status}")
    }
}
