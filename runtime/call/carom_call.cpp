// Calls a solution's function with the JSON values on standard input, and prints its answer as JSON.
// The source is included last, so that its macros and its names cannot reach the driver.

#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

namespace carom {

// The real standard output. `carom_streams.cpp` has sent the usual one to standard error.
std::FILE* answers();

// An answer with more nodes than this has a cycle.
const std::size_t MOST_NODES = 3000000;

// A node's links, whichever kind of node it is.
template <class Node> auto links(Node* node, int) -> decltype(node->next, std::vector<Node**>()) {
    return {&node->next};
}
template <class Node> std::vector<Node**> links(Node* node, long) { return {&node->left, &node->right}; }

struct Reader {
    std::string text;
    std::size_t at = 0;

    // The next character that is no separator.
    char next() {
        while (text.at(at) == ',' || static_cast<unsigned char>(text[at]) <= ' ') at++;
        return text[at];
    }

    void read(std::string& token) {
        if (next() != '"') {
            std::size_t end = text.find_first_of(",] \r\n", at);
            token = text.substr(at, end - at);
            at = end;
            return;
        }
        for (at++; text.at(at) != '"'; at++) {
            bool is_escaped = text[at] == '\\';
            char letter = text.at(at += is_escaped);
            token += is_escaped && letter == 'n' ? '\n' : is_escaped && letter == 't' ? '\t' : letter;
        }
        at++;
    }

    std::string token() {
        std::string token;
        read(token);
        return token;
    }

    void read(bool& value) { value = token() == "true"; }
    void read(char& value) { value = token().at(0); }

    template <class Number> typename std::enable_if<std::is_arithmetic<Number>::value>::type read(Number& value) {
        std::string digits = token();
        value = std::is_integral<Number>::value ? static_cast<Number>(std::stoll(digits))
                                                : static_cast<Number>(std::stod(digits));
    }

    template <class Item> void read(std::vector<Item>& items) {
        if (next() != '[') throw std::invalid_argument("the parameter is a list, and its argument is not");
        for (at++; next() != ']';) {
            Item item{};
            read(item);
            items.push_back(std::move(item));
        }
        at++;
    }

    // A list's values, or a tree's in level order.
    template <class Node> void read(Node*& first) {
        std::vector<std::string> values;
        read(values);
        std::vector<Node*> nodes;
        for (const std::string& value : values) nodes.push_back(value == "null" ? nullptr : new Node(std::stoi(value)));
        std::size_t child = 1;
        for (Node* node : nodes) {
            if (!node) continue;
            for (Node** link : links(node, 0)) *link = child < nodes.size() ? nodes[child++] : nullptr;
        }
        first = nodes.empty() ? nullptr : nodes[0];
    }
};

struct Writer {
    std::string text;

    void write(bool value) { text += value ? "true" : "false"; }
    void write(char value) { write(std::string(1, value)); }

    void write(const std::string& value) {
        text += '"';
        for (char letter : value) {
            if (static_cast<unsigned char>(letter) < ' ') {
                char escaped[8];
                std::snprintf(escaped, sizeof escaped, "\\u%04x", static_cast<unsigned char>(letter));
                text += escaped;
                continue;
            }
            if (letter == '"' || letter == '\\') text += '\\';
            text += letter;
        }
        text += '"';
    }

    template <class Number> typename std::enable_if<std::is_integral<Number>::value>::type write(Number value) {
        text += std::to_string(value);
    }

    template <class Number> typename std::enable_if<std::is_floating_point<Number>::value>::type write(Number value) {
        char digits[40];
        std::snprintf(digits, sizeof digits, "%.17g", static_cast<double>(value));
        text += digits;
    }

    template <class Item> void write(const std::vector<Item>& items) {
        text += '[';
        for (std::size_t index = 0; index < items.size(); index++) {
            if (index > 0) text += ',';
            write(static_cast<const Item&>(items[index]));
        }
        text += ']';
    }

    template <class Node> void write(Node* first) {
        std::vector<Node*> nodes{first};
        for (std::size_t index = 0; index < nodes.size(); index++) {
            if (index > MOST_NODES) throw std::length_error("the answer's nodes form a cycle");
            if (!nodes[index]) continue;
            for (Node** link : links(nodes[index], 0)) nodes.push_back(*link);
        }
        while (!nodes.empty() && !nodes.back()) nodes.pop_back();
        text += '[';
        for (std::size_t index = 0; index < nodes.size(); index++) {
            text += (index > 0 ? "," : "") + (nodes[index] ? std::to_string(nodes[index]->val) : "null");
        }
        text += ']';
    }
};

template <class Result, class... Parameters, class Function> void call(Function function) {
    Reader reader;
    char block[1 << 16];
    while (std::size_t length = std::fread(block, 1, sizeof block, stdin)) reader.text.append(block, length);
    reader.text += '\n';
    std::tuple<std::decay_t<Parameters>...> arguments{};
    std::apply([&](auto&... each) { (reader.read(each), ...); }, arguments);
    auto invoke = [&](auto&... each) { return function(std::forward<Parameters>(each)...); };
    Writer writer;
    if constexpr (std::is_void<Result>::value) {
        std::apply(invoke, arguments);
        writer.write(std::get<0>(arguments));
    } else {
        writer.write(std::apply(invoke, arguments));
    }
    std::fprintf(answers(), "%s\n", writer.text.c_str());
}

template <class Result, class... Parameters> void run(Result (*function)(Parameters...)) {
    call<Result, Parameters...>(function);
}

template <class Result, class Class, class... Parameters> void run(Result (Class::*method)(Parameters...)) {
    // With `new`, since a solution may have large arrays for members.
    call<Result, Parameters...>([=](auto&&... each) { return (new Class()->*method)(std::forward<decltype(each)>(each)...); });
}

void start();

}  // namespace carom

int main() { carom::start(); }

// The solution's own `main` may return nothing, which only `main` may do.
#pragma GCC diagnostic ignored "-Wreturn-type"
#define main carom_unused_main
#include "carom_source.h"
