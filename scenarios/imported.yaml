# Builds taken from where the players keep them: a forum thread, a spreadsheet and a Showdown export.
title: The spring league
ruleset: pointbuy
battles: 20k
import: [imported/sign-ups.txt, imported/league.csv, imported/gym.txt]

# What is written here goes over what is imported.
builds:
  Puddle: { start: { hp: 18 } }
