// As much of package:http as the generated client names, on the SDK's own HTTP client.

import 'dart:async';
import 'dart:convert';
import 'dart:io';

class Client {
  final _client = HttpClient();

  Future<HttpClientResponse> send(BaseRequest request) async {
    final sending = await _client.openUrl(request.method, request.url);
    request.headers.forEach(sending.headers.set);
    sending.contentLength = request.contentLength;
    await sending.addStream(request.finalize());
    return sending.close();
  }

  void close() => _client.close();
}

abstract class BaseRequest {
  BaseRequest(this.method, this.url, {Future<void>? abortTrigger});

  final String method;
  final Uri url;
  final headers = <String, String>{};

  int get contentLength;
  Stream<List<int>> finalize();
}

class AbortableRequest extends BaseRequest {
  AbortableRequest(super.method, super.url, {super.abortTrigger});

  List<int> bodyBytes = [];
  late Map<String, String> bodyFields;

  set body(String text) {
    bodyBytes = utf8.encode(text);
    headers['Content-Type'] = '${headers['Content-Type']}; charset=utf-8';
  }

  int get contentLength => bodyBytes.length;
  Stream<List<int>> finalize() => Stream.value(bodyBytes);
}

class AbortableStreamedRequest extends BaseRequest {
  AbortableStreamedRequest(super.method, super.url, {super.abortTrigger});

  final sink = StreamController<List<int>>();
  late int contentLength;

  Stream<List<int>> finalize() => sink.stream;
}

// No route takes a form, so this only has to compile.
class MultipartRequest extends AbortableRequest {
  MultipartRequest(super.method, super.url, {super.abortTrigger});

  final fields = <String, String>{};
  final files = <MultipartFile>[];
}

typedef AbortableMultipartRequest = MultipartRequest;

class MultipartFile {
  MultipartFile.fromBytes(String field, this._bytes);

  final List<int> _bytes;

  int get length => _bytes.length;
  Stream<List<int>> finalize() => Stream.value(_bytes);
}

class Response {
  Response._(this.statusCode, this.headers, this.bodyBytes);

  final int statusCode;
  final Map<String, String> headers;
  final List<int> bodyBytes;

  // The real package reads Latin-1 too, unless it is told a charset.
  String get body =>
      (headers['content-type']!.contains('charset=utf-8') ? utf8 : latin1).decode(bodyBytes);

  static Future<Response> fromStream(HttpClientResponse answer) async {
    final headers = <String, String>{};
    answer.headers.forEach((name, values) => headers[name] = values.join(','));
    return Response._(answer.statusCode, headers, await answer.expand((part) => part).toList());
  }
}

class ClientException implements Exception {}
