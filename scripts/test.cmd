@echo off
rem For Windows: sets up what the tests need, then runs them. Arguments go to pytest.
setlocal
set "extras=natural,test"
call "%~dp0setup.cmd"
if errorlevel 1 exit /b 2
cd /d "%~dp0.."
.venv\Scripts\python.exe -m host models get whisper piper
if errorlevel 1 exit /b 2
.venv\Scripts\python.exe -X utf8 -m pytest %*
exit /b %errorlevel%
