# Are the rulebook's prices right? No builds are needed: the audit makes up thousands of its own.
#
# A first look:         evenmatch audit scenarios/prices.yaml --quick --open
# With a house price:   evenmatch audit scenarios/prices.yaml --set rules.costs.flinching=5
title: The point-buy price list
ruleset: pointbuy

# The class of builds to study, or a list of classes. Leave it out for 15 points with a d6, 35 with a d8 and 55 with a d10.
pricing: { budget: 35, die: 8 }
