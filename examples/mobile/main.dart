// A first day with the generated Dart client. docs/clients.md says how to generate it.
// Arguments: the server's URL, and a screenshot of a game.

import 'dart:convert';
import 'dart:io';

import 'package:http/http.dart' show MultipartFile;
import 'package:minesweeper/api.dart';

Move dig(int x, int y) => Move(action: Action.dig, x: x, y: y);

Future<void> main(List<String> arguments) async {
  final [url, screenshot] = arguments;
  final auth = HttpBearerAuth();
  final client = ApiClient(basePath: url, authentication: auth);
  final players = PlayersApi(client), games = GamesApi(client), solver = AnalysisApi(client);

  final credentials = (await players.signUp(newPlayer: NewPlayer(name: 'Zoë')))!;
  auth.accessToken = credentials.token;
  print('Signed up: ${credentials.player.name}');

  // Dig every cell that the solver proves safe.
  final game = (await games.createGame(NewGame(mode: NewGameModeEnum.expert, seed: 'friday')))!;
  final analysis = (await solver.analyzePosition(Position(board: game.board, mines: game.mines)))!;
  final safe = [for (final cell in analysis.safeCells) dig(cell.x, cell.y)];
  final played = (await games.playMoves(game.id, Moves(moves: safe)))!;
  print('Dug ${played.applied} safe cells: ${played.game.status}');

  // An offline attempt has its layout. In place of a player, dig every safe cell.
  final today = (await DailyApi(client).getTodaysBoard(tz: 'Asia/Tokyo'))!;
  final attempt =
      (await DailyApi(client).startDailyGame(today.date, newAttempt: NewAttempt(offline: true)))!;
  final clearing = [
    for (final (y, row) in attempt.layout!.indexed)
      for (final (x, cell) in row.split('').indexed)
        if (cell == '.') dig(x, y),
  ];
  final cleared =
      (await games.playMoves(attempt.id, Moves(moves: clearing), idempotencyKey: attempt.id))!;
  print('Daily: ${cleared.game.status}, streak ${cleared.outcome!.streak.current}');

  String? cursor;
  do {
    final page = (await LeaderboardsApi(client).getLeaderboard('expert', limit: 2, cursor: cursor))!;
    for (final entry in page.items) {
      print('${entry.rank}. ${entry.player.name}: ${entry.value} ms');
    }
    cursor = page.nextCursor;
  } while (cursor != null);

  final picture = MultipartFile.fromBytes('', File(screenshot).readAsBytesSync());
  final seen = (await solver.importFile(picture))!;
  final odds = (await solver.analyzePosition(Position(board: seen.board, density: 0.2)))!;
  print('Screenshot: ${odds.width}x${odds.height}, density ${odds.density}');

  try {
    await games.resignGame(attempt.id);
  } on ApiException catch (error) {
    final problem = Problem.fromJson(jsonDecode(error.message!))!;
    print('Refused: ${problem.code}, as the game is ${problem.game!.status}');
  }
  client.client.close();
}
