//! Problems that ask for a function, in each site's form and each language.

use serde_json::Value;

use crate::*;

const FERRY: &str = "examples/functions/ferry";

/// The ferry's page and reference, with a source beside them.
fn ferry(name: &str, source: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("page.md", text_of(format!("{FERRY}/README.md")));
    scratch.write("friend.py", text_of(format!("{FERRY}/friend.py")));
    scratch.write(name, source);
    scratch
}

/// Each of these sources has `<` where it needs `<=`, prints, and counts in a global.
#[track_caller]
fn assert_slip_is_found(name: &str, source: &str) {
    let scratch = ferry(name, source);
    let found = scratch.report(format!(
        "judge {name} --reference friend.py --statement page.md"
    ));
    let failure = &found["counterexample"];
    assert_eq!(found["verdict"], "wrong_answer", "{found}");
    assert_eq!(
        [&failure["input"], &failure["expected"], &failure["actual"]],
        ["[1,1]\n2\n", "1\n", "2\n"]
    );
    assert_has(failure["stderr"].as_str().unwrap(), &["sorted"]);
}

#[test]
#[ignore = "needs python3 and a JDK"]
fn java() {
    assert_slip_is_found(
        "나룻배.java",
        "package week1;
        import java.util.*;
        public class 나룻배 {
            static int trips;
            public static void main(String[] args) { System.out.println(solution(new int[] {1}, 1)); }
            static boolean fits(int sum, int limit) { return sum < limit; }
            public static int solution(int[] w, int limit) {
                Arrays.sort(w);
                System.out.println(\"sorted\");
                for (int i = 0, j = w.length - 1; i <= j; j--, trips++) if (fits(w[i] + w[j], limit)) i++;
                return trips;
            }
        }",
    );
}

#[test]
#[ignore = "needs python3 and g++"]
fn cpp() {
    assert_slip_is_found(
        "a.cpp",
        "#include <algorithm>\n#include <cstdio>\n#include <vector>
        int trips;
        int solution(std::vector<int> w, int limit) {
            std::sort(w.begin(), w.end());
            puts(\"sorted\");
            for (int i = 0, j = w.size() - 1; i <= j; j--, trips++) if (w[i] + w[j] < limit) i++;
            return trips;
        }",
    );
}

#[test]
#[ignore = "needs python3 and node"]
fn javascript() {
    assert_slip_is_found(
        "a.js",
        "let trips = 0;
        function solution(w, limit) {
            w.sort((a, b) => a - b);
            console.log('sorted');
            for (let i = 0, j = w.length - 1; i <= j; j--, trips++) if (w[i] + w[j] < limit) i++;
            return trips;
        }",
    );
}

#[test]
#[ignore = "needs python3 and kotlinc"]
fn kotlin() {
    assert_slip_is_found(
        "a.kt",
        "var trips = 0
        class Solution {
            fun solution(w: IntArray, limit: Int): Int {
                w.sort()
                println(\"sorted\")
                var i = 0
                var j = w.size - 1
                while (i <= j) { if (w[i] + w[j] < limit) i++; j--; trips++ }
                return trips
            }
        }",
    );
}

#[test]
#[ignore = "needs python3"]
fn every_command_takes_a_function() {
    let scratch = ferry("mine.py", &text_of(format!("{FERRY}/나룻배.py")));
    scratch
        .carom("init ferry --reference friend.py --statement page.md")
        .success();
    scratch.write(
        "own/1.in",
        scratch.carom("gen ferry --size 4 --seed 1").success(),
    );
    scratch.write("own/2.in", "[5, 5, 9]\n10\n");
    assert_eq!(scratch.carom("solve ferry own/2.in").success(), "2\n");
    let found = scratch.report("judge ferry mine.py --tests own --fix --save kept");
    assert_has(
        found["explanation"]["fix"]["diff"].as_str().unwrap(),
        &["<= limit"],
    );
    assert_eq!(scratch.count("kept"), 2);
    let found = scratch.report("judge ferry mine.py --given weights>1");
    assert_eq!(found["counterexample"]["input"], "[2,2]\n4\n");
}

#[test]
#[ignore = "needs python3"]
fn a_whole_decimal_is_a_whole_number_and_two_candidates_need_a_flag() {
    let right =
        text_of(format!("{FERRY}/friend.py")).replace("return trips", "return float(trips)");
    let two =
        right.replace("solution", "greedy") + "def first_try(weights, limit):\n    return 0\n";
    let scratch = ferry("mine.py", &two);
    let line = "judge mine.py --reference friend.py --statement page.md";
    scratch
        .carom(line)
        .assert_refused(&["greedy", "first_try", "--function"]);
    assert_eq!(
        scratch.report(format!("{line} --function greedy"))["verdict"],
        "accepted"
    );
}

/// Judges one source against another, on a page in LeetCode's form.
fn on_leetcode(example: &str, limits: &str, sources: [(&str, &str); 2]) -> Value {
    let scratch = Scratch::new();
    scratch.write(
        "page.txt",
        format!("Do as the example does.\n\nExample 1:\n\n{example}\n\nConstraints:\n\n{limits}\n"),
    );
    let [mine, theirs] = sources.map(|(name, text)| scratch.write(name, text));
    scratch.report(format!(
        "judge '{mine}' --reference '{theirs}' --statement page.txt"
    ))
}

#[test]
#[ignore = "needs python3 and g++"]
fn a_tree_goes_in_with_no_imports() {
    let found = on_leetcode(
        "Input: root = [4,2,7,1,null,null,9]\nOutput: 3",
        "The number of nodes in the tree is in the range [1, 100].\n0 <= Node.val <= 100",
        [
            (
                "a.cpp",
                "class Solution { public: int depth(TreeNode* root) { return root ? 1 + depth(root->left) : 0; } };",
            ),
            (
                "b.py",
                "class Solution:\n    def depth(self, root: Optional[TreeNode]) -> int:\n        return 1 + max(self.depth(root.left), self.depth(root.right)) if root else 0\n",
            ),
        ],
    );
    assert_eq!(found["counterexample"]["input"], "[0,null,0]\n", "{found}");
}

#[test]
#[ignore = "needs python3 and a JDK"]
fn a_linked_list_goes_in_and_comes_out() {
    let found = on_leetcode(
        "Input: head = [3,8,5,1]\nOutput: [8,5,1]",
        "The number of nodes in the list is in the range [2, 50].\n0 <= Node.val <= 100",
        [
            (
                "A.java",
                "class Solution { public ListNode rest(ListNode head) { return head.next.next == null ? head : head.next; } }",
            ),
            (
                "b.py",
                "class Solution:\n    def rest(self, head: ListNode) -> ListNode:\n        return head.next\n",
            ),
        ],
    );
    let failure = &found["counterexample"];
    assert_eq!(
        [&failure["expected"], &failure["actual"]],
        ["[0]\n", "[0,0]\n"],
        "{found}"
    );
}

#[test]
#[ignore = "needs python3 and node"]
fn an_answer_may_be_left_in_place() {
    let found = on_leetcode(
        "Input: nums = [3,8,5,1]\nOutput: [1,3,5,8]",
        "1 <= nums.length <= 50\n0 <= nums[i] <= 100",
        [
            (
                "a.js",
                "/**\n * @return {void} Do not return anything, modify nums in-place instead.\n */\nvar order = function(nums) { nums.sort(); };",
            ),
            (
                "b.py",
                "class Solution:\n    def order(self, nums: List[int]) -> None:\n        nums.sort()\n",
            ),
        ],
    );
    assert_eq!(found["counterexample"]["expected"], "[2,10]\n", "{found}");
}

#[test]
#[ignore = "needs python3"]
fn a_table_may_have_its_columns_in_another_order_than_the_function() {
    let swapped = text_of(format!("{FERRY}/friend.py")).replace("weights, limit", "limit, weights");
    let scratch = ferry("friend.py", &swapped);
    let found = scratch.report("judge friend.py --reference friend.py --statement page.md");
    assert_eq!(found["verdict"], "accepted");
}
