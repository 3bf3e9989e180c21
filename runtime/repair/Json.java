package carom;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** The JSON of a request and a reply. The platform has no reader, and carom writes its requests without spaces. */
final class Json {
    private final String text;
    private int at;

    private Json(String text) {
        this.text = text;
    }

    static Object read(String text) {
        return new Json(text).value();
    }

    /** From each key followed by its value. */
    static String object(Object... parts) {
        StringJoiner fields = new StringJoiner(",", "{", "}");
        for (int index = 0; index < parts.length; index += 2) {
            fields.add(written(parts[index]) + ":" + written(parts[index + 1]));
        }
        return fields.toString();
    }

    private static String written(Object value) {
        if (!(value instanceof String)) {
            return value.toString();
        }
        StringBuilder quoted = new StringBuilder("\"");
        for (char letter : ((String) value).toCharArray()) {
            boolean isPlain = letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
            quoted.append(isPlain ? String.valueOf(letter) : String.format("\\u%04x", (int) letter));
        }
        return quoted + "\"";
    }

    private Object value() {
        if (take('"')) {
            return string();
        } else if (take('[')) {
            List<Object> items = new ArrayList<>();
            for (; !take(']'); take(',')) {
                items.add(value());
            }
            return items;
        } else if (take('{')) {
            Map<Object, Object> fields = new HashMap<>();
            for (; !take('}'); take(',')) {
                Object key = value();
                take(':');
                fields.put(key, value());
            }
            return fields;
        }
        int start = at;
        while (",]}".indexOf(text.charAt(at)) < 0) {
            at++;
        }
        String word = text.substring(start, at);
        return word.equals("null") ? null : Double.valueOf(word);
    }

    private String string() {
        StringBuilder letters = new StringBuilder();
        while (!take('"')) {
            if (!take('\\')) {
                letters.append(text.charAt(at++));
            } else if (take('u')) {
                letters.append((char) Integer.parseInt(text, at, at + 4, 16));
                at += 4;
            } else {
                letters.append("\n\r\t\b\f\"\\/".charAt("nrtbf\"\\/".indexOf(text.charAt(at++))));
            }
        }
        return letters.toString();
    }

    private boolean take(char wanted) {
        boolean isNext = text.charAt(at) == wanted;
        at += isNext ? 1 : 0;
        return isNext;
    }
}
