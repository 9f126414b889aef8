// It has no `format`, so a client that would send a date as a timestamp does not compile.
class DateFormat {
  DateFormat(String pattern);
}
