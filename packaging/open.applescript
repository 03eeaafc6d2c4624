on open chosen
	set place to POSIX path of (item 1 of chosen)
	do shell script "open -n -b games.diversions --args " & quoted form of place
end open
