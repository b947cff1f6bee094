@echo off
rem For Windows, and a double click: sets wofhost up if need be, then hosts a game.
rem Options go to `wofhost listen`; or name another command first.
setlocal
set "extras=natural"
if defined WOFHOST_EXTRAS set "extras=%WOFHOST_EXTRAS%"
call "%~dp0setup.cmd"
if %errorlevel% neq 0 goto failed
set "first=%~1-"
set "command="
if "%first:~0,1%"=="-" set "command=listen"
"%~dp0..\.venv\Scripts\python.exe" -P -m host %command% %*
if %errorlevel% equ 0 exit /b 0

:failed
set "code=%errorlevel%"
rem After a double click, the window would close on the message.
if "%~1"=="" pause
exit /b %code%
