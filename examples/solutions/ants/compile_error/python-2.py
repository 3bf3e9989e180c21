# Does not compile.
print "answer"
