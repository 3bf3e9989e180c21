package carom;

import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Calls a Java or Kotlin solution with the JSON values on standard input, and prints its answer as JSON. */
public final class CaromCall {
    /** carom fills this in. {@code Call::description} has its words. */
    private static final String[] CALL = "CAROM_CALL".split(" ");

    private static final int FIRST_PARAMETER = 4;
    private static final int LONGEST_PRINTED = 1 << 16;
    /** An answer with more nodes than this has a cycle. */
    private static final int MOST_NODES = 3_000_000;

    private final String text;
    private int at;

    private CaromCall(String text) {
        this.text = text;
    }

    public static void main(String[] words) throws Throwable {
        CaromCall input = new CaromCall(new String(System.in.readAllBytes(), StandardCharsets.UTF_8));
        PrintStream answers = System.out;
        System.setOut(new PrintStream(new Printed(), true, "UTF-8"));
        Class<?> solution = Class.forName(CALL[0].equals("-") ? "MainKt" : CALL[0]);
        Method method = find(solution);
        Object[] arguments = new Object[method.getParameterCount()];
        for (int index = 0; index < arguments.length; index++) {
            arguments[index] = input.read(method.getGenericParameterTypes()[index]);
        }
        Object answer;
        try {
            boolean isStatic = Modifier.isStatic(method.getModifiers());
            answer = method.invoke(isStatic ? null : make(solution.getDeclaredConstructor()), arguments);
        } catch (InvocationTargetException thrown) {
            throw withoutOwnFrames(thrown.getCause());
        }
        boolean isInPlace = method.getReturnType() == void.class;
        StringBuilder written = new StringBuilder();
        Class<?> type = isInPlace ? method.getParameterTypes()[0] : method.getReturnType();
        answer = isInPlace ? arguments[0] : answer;
        write(answer == null && isNode(type) ? List.of() : answer, written);
        answers.write(written.append('\n').toString().getBytes(StandardCharsets.UTF_8));
        answers.flush();
    }

    private static Method find(Class<?> solution) throws NoSuchMethodException {
        Method found = null;
        for (Method method : solution.getDeclaredMethods()) {
            boolean fits = method.getName().equals(CALL[1]) && method.getParameterCount() == CALL.length - FIRST_PARAMETER;
            if (fits && (found == null || Modifier.isPublic(method.getModifiers()))) {
                found = method;
            }
        }
        if (found == null) {
            throw new NoSuchMethodException(CALL[1]);
        }
        found.setAccessible(true);
        return found;
    }

    private static Object make(Constructor<?> constructor, Object... arguments) throws Exception {
        constructor.setAccessible(true);
        return constructor.newInstance(arguments);
    }

    private static Throwable withoutOwnFrames(Throwable thrown) {
        StackTraceElement[] frames = thrown.getStackTrace();
        int kept = 0;
        while (kept < frames.length && !frames[kept].getClassName().startsWith("jdk.internal.reflect")) {
            kept++;
        }
        thrown.setStackTrace(Arrays.copyOf(frames, kept));
        return thrown;
    }

    private static boolean isNode(Class<?> type) {
        return type.getName().endsWith("ListNode") || type.getName().endsWith("TreeNode");
    }

    private static String[] links(Class<?> type) {
        return type.getName().endsWith("ListNode") ? new String[] {"next"} : new String[] {"left", "right"};
    }

    private static Field field(Class<?> type, String name) throws Exception {
        Field field = type.getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }

    private Object read(Type type) throws Exception {
        if (type instanceof WildcardType) {
            return read(((WildcardType) type).getUpperBounds()[0]);
        }
        if (type instanceof ParameterizedType) {
            return readList(((ParameterizedType) type).getActualTypeArguments()[0]);
        }
        if (type instanceof GenericArrayType) {
            return readList(((GenericArrayType) type).getGenericComponentType()).toArray(new List<?>[0]);
        }
        Class<?> plain = (Class<?>) type;
        if (plain.isArray()) {
            List<Object> items = readList(plain.getComponentType());
            Object array = Array.newInstance(plain.getComponentType(), items.size());
            for (int index = 0; index < items.size(); index++) {
                Array.set(array, index, items.get(index));
            }
            return array;
        }
        return isNode(plain) ? linked(plain, readList(Integer.class)) : scalar(plain, readToken());
    }

    private static Object scalar(Class<?> type, String token) {
        if (type == String.class) {
            return token;
        } else if (type == char.class || type == Character.class) {
            return token.charAt(0);
        } else if (token.equals("null")) {
            return null;
        } else if (type == int.class || type == Integer.class) {
            return Integer.parseInt(token);
        } else if (type == long.class || type == Long.class) {
            return Long.parseLong(token);
        } else if (type == boolean.class || type == Boolean.class) {
            return token.equals("true");
        } else if (type == float.class || type == Float.class) {
            return Float.parseFloat(token);
        }
        return Double.parseDouble(token);
    }

    /** A list's values, or a tree's in level order, as nodes. */
    private static Object linked(Class<?> type, List<Object> values) throws Exception {
        List<Object> nodes = new ArrayList<>();
        Constructor<?> constructor = type.getDeclaredConstructor(int.class);
        for (Object value : values) {
            nodes.add(value == null ? null : make(constructor, value));
        }
        int child = 1;
        for (Object node : nodes) {
            for (String link : node == null ? new String[0] : links(type)) {
                field(type, link).set(node, child < nodes.size() ? nodes.get(child++) : null);
            }
        }
        return nodes.isEmpty() ? null : nodes.get(0);
    }

    private List<Object> readList(Type itemType) throws Exception {
        List<Object> items = new ArrayList<>();
        if (next() != '[') {
            throw new IllegalArgumentException("the parameter is a list, and its argument is not");
        }
        at++;
        while (next() != ']') {
            items.add(read(itemType));
        }
        at++;
        return items;
    }

    /** The next character that is no separator. */
    private char next() {
        while (text.charAt(at) == ',' || text.charAt(at) <= ' ') {
            at++;
        }
        return text.charAt(at);
    }

    private String readToken() {
        boolean isString = next() == '"';
        int start = at;
        if (!isString) {
            while (at < text.length() && text.charAt(at) > ' ' && text.charAt(at) != ',' && text.charAt(at) != ']') {
                at++;
            }
            return text.substring(start, at);
        }
        StringBuilder token = new StringBuilder();
        for (at++; text.charAt(at) != '"'; at++) {
            if (text.charAt(at) != '\\') {
                token.append(text.charAt(at));
            } else if (text.charAt(++at) == 'u') {
                token.append((char) Integer.parseInt(text.substring(at + 1, at + 5), 16));
                at += 4;
            } else {
                int escape = "ntrbf".indexOf(text.charAt(at));
                token.append(escape < 0 ? text.charAt(at) : "\n\t\r\b\f".charAt(escape));
            }
        }
        at++;
        return token.toString();
    }

    private static void write(Object value, StringBuilder written) throws Exception {
        if (value instanceof CharSequence || value instanceof Character) {
            writeString(value.toString(), written);
        } else if (value != null && (value instanceof Iterable || value.getClass().isArray() || isNode(value.getClass()))) {
            written.append('[');
            String separator = "";
            for (Object item : items(value)) {
                write(item, written.append(separator));
                separator = ",";
            }
            written.append(']');
        } else {
            written.append(value);
        }
    }

    private static Iterable<?> items(Object value) throws Exception {
        if (value instanceof Iterable) {
            return (Iterable<?>) value;
        }
        List<Object> items = new ArrayList<>();
        if (value.getClass().isArray()) {
            for (int index = 0; index < Array.getLength(value); index++) {
                items.add(Array.get(value, index));
            }
            return items;
        }
        Class<?> type = value.getClass();
        List<Object> nodes = new ArrayList<>(List.of(value));
        for (int index = 0; index < nodes.size(); index++) {
            Object node = nodes.get(index);
            items.add(node == null ? null : field(type, "val").get(node));
            for (String link : node == null ? new String[0] : links(type)) {
                nodes.add(field(type, link).get(node));
            }
            if (index > MOST_NODES) {
                throw new IllegalStateException("the answer's nodes form a cycle");
            }
        }
        while (items.get(items.size() - 1) == null) {
            items.remove(items.size() - 1);
        }
        return items;
    }

    private static void writeString(String value, StringBuilder written) {
        written.append('"');
        for (char letter : value.toCharArray()) {
            if (letter < ' ') {
                written.append(String.format("\\u%04x", (int) letter));
            } else {
                written.append(letter == '"' || letter == '\\' ? "\\" : "").append(letter);
            }
        }
        written.append('"');
    }

    /** Passes the start of what the function prints to standard error, so that a print in a loop costs little. */
    private static final class Printed extends OutputStream {
        private int length;

        @Override
        public void write(int oneByte) {
            write(new byte[] {(byte) oneByte}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int start, int count) {
            if (length < LONGEST_PRINTED) {
                length += count;
                System.err.write(bytes, start, count);
                System.err.flush();
            }
        }
    }
}
